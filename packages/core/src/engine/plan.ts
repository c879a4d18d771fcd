import type { Effort, Model } from "../model/model.ts";
import type { Schema } from "../reply/schema.ts";
import type { AnyPhase } from "./phase.ts";
import type { Task } from "./task.ts";

/** A place on the council with its own context. One model may hold several. */
export interface Seat {
  id: string;
  model: Model;
  /** Takes over when `model` fails. */
  fallback?: Model;
  /** Who it reasons as, such as "security engineer". */
  role?: string;
  /** Standing instructions for this seat alone. */
  brief?: string;
  /** What its ballot counts for. */
  weight: number;
}

/** The id under which the caller's sealed answer competes. */
export const sealedSeat = "sealed";

/** The judges that the caller named. */
export interface Bench {
  /** The judges to draw from, by rank. A flat list of judges is the pool `judges`. */
  pools: Record<string, readonly Seat[]>;
  /** How many sit from each pool, where the caller said. */
  sit: Record<string, number>;
}

/** What the builder's `timeout`, `quorum`, `pace` and `effort` have set. */
export interface Settings {
  /** Seconds that one call may take, not counting time in a queue. */
  timeout: number;
  /** The fewest first opinions that make a verdict. */
  quorum?: number;
  /** `fast` goes on as soon as a quorum of first opinions is in. */
  pace: "full" | "fast";
  effort?: Effort;
}

/** The typed result that the caller asked for. */
export interface OutputSpec {
  schema: Schema<unknown>;
  agreeOn?: (output: never) => unknown;
}

/** Who sits, and on what terms. */
export interface Panel {
  members: readonly Seat[];
  chair?: Seat;
  bench: Bench;
  output?: OutputSpec;
  settings: Settings;
}

/** A panel with a task before it: all that is known before any call. */
export interface Case extends Panel {
  task: Task;
}

/** A whole council, as the builder hands it to the engine. */
export interface Plan extends Panel {
  protocol: string;
  /** The preset's options, as JSON, for the journal. */
  options?: unknown;
  phases: readonly AnyPhase[];
}

export function seatsOf({ members, chair, bench }: Pick<Panel, "members" | "chair" | "bench">): Seat[] {
  return [...members, ...(chair ? [chair] : []), ...Object.values(bench.pools).flat()];
}

/** A new seat for a member's model, with none of the member's role or standing. */
export function freshSeat(id: string, { model, fallback }: Seat): Seat {
  return { id, model, fallback, weight: 1 };
}

/** The fewest that are more than half. */
export function majorityOf(count: number): number {
  return Math.floor(count / 2) + 1;
}
