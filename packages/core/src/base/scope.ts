import type { Cause } from "./cause.ts";
import { Halt } from "./errors.ts";

const cancelled: Cause = { kind: "cancelled", message: "The run stopped waiting for this seat." };

/**
 * The lifetime of a run, phase, gather or call: closing one closes all within it.
 * It stands in for `AbortSignal`, which a deterministic sandbox may lack.
 */
export class Scope {
  /** Why it closed. Undefined while it is open. */
  cause: Cause | undefined;
  readonly #listeners = new Set<(cause: Cause) => void>();

  constructor(parent?: Scope) {
    if (parent) this.onClose(parent.onClose((cause) => this.close(cause)));
  }

  /** Calls back when the scope closes, at once if it has. Returns a function that removes the callback. */
  onClose(listener: (cause: Cause) => void): () => void {
    if (this.cause) listener(this.cause);
    else this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Throws if the scope has closed. */
  checkOpen(): void {
    if (this.cause) throw new Halt("aborted", this.cause.message);
  }

  close(cause: Cause = cancelled): void {
    if (this.cause) return;
    this.cause = cause;
    for (const listener of this.#listeners) listener(cause);
    this.#listeners.clear();
  }
}
