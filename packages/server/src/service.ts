import {
  type AnyCouncil,
  DeliberationError,
  type Run,
  type RunOptions,
  type SharedBudget,
  type Store,
  type TaskInput,
  type Verdict,
} from "@enbanc/core";
import { sha256 } from "hono/utils/crypto";

/** A council, or what `setUp` gives, whose `meta` lets the command line resume its runs. */
export type Served<Input = TaskInput> = AnyCouncil<Input> | { council: AnyCouncil<Input>; meta?: unknown };

/** What a server offers. Callers choose among its councils by name, and nothing else. */
export interface Service {
  councils: Record<string, Served>;
  /** Where runs are kept, in place of each council's own store. */
  store: Store;
  /** One cap on all runs together, beside each council's own. */
  budget?: SharedBudget;
  /** Called with each run as it starts, to log or trace it. */
  onRun?: (run: Run<Verdict<unknown>>) => unknown;
}

export const serviceOptionNames: readonly (keyof Service)[] = ["councils", "store", "budget", "onRun"];

export interface Caller {
  /** All that was asked. Two requests are the same if these are equal as JSON. */
  request: unknown;
  /** Aborts when the caller leaves. */
  signal: AbortSignal;
  /** Whether the request is marked as a retry. */
  isRetry?: boolean;
}

interface Attempt {
  id: string;
  abandoned: boolean;
  ended: Promise<void>;
  endedAt?: number;
}

const rememberedMs = 15 * 60_000;

/**
 * Starts a service's runs. A client that times out or loses its connection sends its request again, and is given the
 * run that it left: the store returns that verdict or resumes that run, so no finished call is paid for twice.
 */
export class RunRegistry {
  readonly #attempts = new Map<string, Attempt>();

  constructor(private readonly service: Service) {}

  async start<Input, Started extends { run: Run<Verdict<unknown>> }>(
    served: Served<Input>,
    { request, signal, isRetry }: Caller,
    begin: (council: AnyCouncil<Input>, options: RunOptions) => Started,
  ): Promise<Started> {
    const { store, budget, onRun } = this.service;
    const { council, meta } = "council" in served ? served : { council: served, meta: undefined };
    const key = String(await sha256(JSON.stringify(request)));
    let earlier = this.#earlier(key, isRetry);
    while (earlier && earlier.endedAt === undefined) {
      await earlier.ended;
      earlier = this.#earlier(key, isRetry);
    }
    const started = begin(council.store(store), { id: earlier?.id, signal, meta, budget });
    this.#remember(key, started.run, signal);
    try {
      onRun?.(started.run);
    } catch (error) {
      started.run.abort();
      throw error;
    }
    return started;
  }

  #earlier(key: string, isRetry = false): Attempt | undefined {
    for (const [old, { endedAt = Infinity }] of this.#attempts) {
      if (Date.now() - endedAt > rememberedMs) this.#attempts.delete(old);
    }
    const attempt = this.#attempts.get(key);
    return isRetry || attempt?.abandoned ? attempt : undefined;
  }

  #remember(key: string, run: Run<Verdict<unknown>>, signal: AbortSignal): void {
    const abandon = (): void => {
      attempt.abandoned = true;
    };
    const end = (outcome: unknown): void => {
      signal.removeEventListener("abort", abandon);
      if (DeliberationError.is(outcome) && outcome.code === "aborted") abandon();
      attempt.endedAt = Date.now();
    };
    const attempt: Attempt = { id: run.id, abandoned: false, ended: run.result.then(end, end) };
    signal.addEventListener("abort", abandon);
    this.#attempts.set(key, attempt);
  }
}
