import type { Model } from "enbanc";

/** Long enough for the cases that have just had a reply to make their next call. */
const gatherMs = 100;

/** What one model generated, and how long it had the processor. */
export interface Spent {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  seconds: number;
}

/** Gives the processor to one model at a time, with all the calls that wait for it, so that they can be batched. */
export class Turns {
  readonly spent = new Map<string, Spent>();
  readonly #waiting = new Map<string, (() => void)[]>();
  #current: { id: string; calls: number; startedAt: number } | undefined;

  /** The model, with each call waiting for that model's turn. */
  join(model: Model): Model {
    const spent: Spent = this.spent.get(model.id) ?? { calls: 0, inputTokens: 0, outputTokens: 0, seconds: 0 };
    this.spent.set(model.id, spent);
    return {
      ...model,
      generate: async (request, options) => {
        await this.#enter(model.id);
        try {
          options.signal.throwIfAborted();
          const reply = await model.generate(request, options);
          spent.calls += 1;
          spent.inputTokens += reply.usage?.inputTokens ?? 0;
          spent.outputTokens += reply.usage?.outputTokens ?? 0;
          return reply;
        } finally {
          this.#leave(spent);
        }
      },
    };
  }

  async #enter(id: string): Promise<void> {
    if (this.#current?.id === id) this.#current.calls += 1;
    else {
      setTimeout(() => this.#next(), gatherMs);
      await new Promise<void>((admit) => this.#waiting.set(id, [...(this.#waiting.get(id) ?? []), admit]));
    }
  }

  #leave(spent: Spent): void {
    if (!this.#current || --this.#current.calls > 0) return;
    spent.seconds += (performance.now() - this.#current.startedAt) / 1000;
    this.#current = undefined;
    setTimeout(() => this.#next(), gatherMs);
  }

  /** The model with the most calls waiting goes next. */
  #next(): void {
    const [longest] = [...this.#waiting].sort(([, a], [, b]) => b.length - a.length);
    if (this.#current || !longest) return;
    const [id, calls] = longest;
    this.#waiting.delete(id);
    this.#current = { id, calls: calls.length, startedAt: performance.now() };
    for (const admit of calls) admit();
  }
}
