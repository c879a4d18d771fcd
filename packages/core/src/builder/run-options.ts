import type { Clock } from "../base/clock.ts";
import type { Budget } from "../engine/budget/budget.ts";
import type { SharedBudget } from "../engine/budget/spend-cap.ts";
import type { Verdict } from "../verdict/verdict.ts";

/** The options of `resume`, which `run` takes too. */
export interface ResumeOptions {
  signal?: AbortSignal | undefined;
  /** Laid over the council's own. */
  budget?: Budget | SharedBudget | undefined;
  /** A simulated clock, for tests. */
  clock?: Clock | undefined;
}

/** The options of `run` and `start`. */
export interface RunOptions extends ResumeOptions {
  /** If the store holds a run with this id and the same task, that run is resumed, or its verdict returned. */
  id?: string | undefined;
  /** Fixes the aliases, the reading order and every draw. */
  seed?: number | undefined;
  /** An earlier verdict that this question follows up. Its attachments are not sent again. */
  follows?: Pick<Verdict, "question" | "answer" | "history" | "system"> | undefined;
  /** JSON of your own, kept in the journal. */
  meta?: unknown;
}

export const runOptions: (keyof RunOptions)[] = ["signal", "budget", "id", "seed", "follows", "meta", "clock"];
