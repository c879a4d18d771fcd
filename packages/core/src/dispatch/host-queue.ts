import type { Clock } from "../base/clock.ts";
import type { Scope } from "../base/scope.ts";

const fewestSuccessesToWiden = 2;
const mostSuccessesToWiden = 64;
/** A call in flight holds copies of its prompt, so no more are sent while this many characters are out. */
const mostLoad = 2 ** 27;

/** One host's queue. It narrows when the host says "too many", and widens again as calls succeed. */
export class HostQueue {
  #width: number;
  #active = 0;
  #load = 0;
  #pausedUntil = 0;
  /** How many successes in a row widen the queue. It doubles whenever a widening is followed by a rate limit. */
  #successesToWiden = fewestSuccessesToWiden;
  #successes = 0;
  #widened = false;
  readonly #queue = new Set<() => void>();

  constructor(
    private readonly clock: Clock,
    private readonly widest: number = Number.POSITIVE_INFINITY,
  ) {
    this.#width = widest;
  }

  /** Takes a place, which `leave` frees. False if the scope closes first, or if `wait` is false and none is free. */
  async enter(scope: Scope, wait: boolean, size: number): Promise<boolean> {
    const isFull = this.#isFull();
    if (!wait && (isFull || this.#pausedUntil > this.clock.now())) return false;
    if (!isFull) this.#take(size);
    else if (!(await this.#turn(scope, size))) return false;
    while (!scope.cause && this.#pausedUntil > this.clock.now()) {
      await pause(this.clock, this.#pausedUntil - this.clock.now(), scope);
    }
    if (scope.cause) this.leave(size);
    return !scope.cause;
  }

  leave(size: number): void {
    this.#active -= 1;
    this.#load -= size;
    for (const admit of this.#queue) {
      if (this.#isFull()) break;
      admit();
    }
  }

  succeeded(): void {
    if (this.#width >= this.widest || ++this.#successes < this.#successesToWiden) return;
    this.#successes = 0;
    this.#widened = true;
    this.#width = Math.min(this.widest, Math.ceil(this.#width * 1.25));
  }

  /**
   * Records a rate limit; call it before `leave`. If other calls were in flight, narrows the queue and returns true.
   */
  refused(waitMs: number): boolean {
    const others = this.#active - 1;
    this.#pausedUntil = Math.max(this.#pausedUntil, this.clock.now() + waitMs);
    this.#successes = 0;
    if (others === 0) return false;
    if (this.#widened) this.#successesToWiden = Math.min(mostSuccessesToWiden, this.#successesToWiden * 2);
    this.#widened = false;
    this.#width = Math.min(this.#width, others);
    return true;
  }

  #isFull(): boolean {
    return this.#active >= this.#width || this.#load >= mostLoad;
  }

  #take(size: number): void {
    this.#active += 1;
    this.#load += size;
  }

  #turn(scope: Scope, size: number): Promise<boolean> {
    return new Promise((resolve) => {
      const admit = (): void => {
        this.#queue.delete(admit);
        this.#take(size);
        withdraw();
        resolve(true);
      };
      this.#queue.add(admit);
      const withdraw = scope.onClose(() => {
        this.#queue.delete(admit);
        resolve(false);
      });
    });
  }
}

/** Waits `ms`, or until the scope closes. */
export function pause(clock: Clock, ms: number, scope: Scope): Promise<void> {
  return new Promise((resolve) => {
    const cancel = clock.after(ms, () => {
      withdraw();
      resolve();
    });
    const withdraw = scope.onClose(() => {
      cancel();
      resolve();
    });
  });
}
