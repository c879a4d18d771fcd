import type { ToolSet } from "../evidence/tool.ts";
import type { Model } from "../model/model.ts";

/** A place on the council with its own context. One model may hold several. */
export interface Seat {
  id: string;
  model: Model;
  /** Takes over when `model` fails. */
  fallback?: Model;
  /** Who it reasons as, such as "security engineer". */
  role?: string;
  /** Instructions for this seat alone, sent in each of its calls. */
  brief?: string;
  /** Tools for this seat alone, beside the council's. */
  tools?: ToolSet;
  /** The weight of its ballot. */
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

/** A new seat for a member's model, without the member's role, brief or weight. */
export function freshSeat(id: string, { model, fallback }: Seat): Seat {
  return { id, model, fallback, weight: 1 };
}

/** The fewest that are more than half. */
export function majorityOf(count: number): number {
  return Math.floor(count / 2) + 1;
}
