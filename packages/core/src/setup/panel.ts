import type { ToolSet } from "../evidence/tool.ts";
import type { Effort } from "../model/model.ts";
import type { OutputSpec } from "./output.ts";
import type { Bench, Seat } from "./seat.ts";
import type { Task } from "./task.ts";

/** What the builder's `timeout`, `quorum`, `pace`, `effort` and `maxOutputTokens` have set. */
export interface Settings {
  /** Seconds that one call may take, not counting time in a queue. */
  timeout: number;
  /** The fewest first opinions that make a verdict. */
  quorum?: number;
  /** `fast` goes on as soon as a quorum of first opinions is in. */
  pace: "full" | "fast";
  effort?: Effort;
  /** The cap on each reply, thinking included. */
  maxOutputTokens?: number;
  /** The most rounds of tool calls before one reply, and the seconds that one tool call may take. */
  maxSteps?: number;
  toolTimeout?: number;
}

/** The seats and settings of a council. */
export interface Panel {
  members: readonly Seat[];
  chair?: Seat;
  bench: Bench;
  output?: OutputSpec;
  /** The tools that every member and judge has. */
  tools?: ToolSet;
  settings: Settings;
}

/** The seats, settings and task of a run: all that is known before any call. */
export interface Case extends Panel {
  task: Task;
}

export function seatsOf({ members, chair, bench }: Pick<Panel, "members" | "chair" | "bench">): Seat[] {
  return [...members, ...(chair ? [chair] : []), ...Object.values(bench.pools).flat()];
}
