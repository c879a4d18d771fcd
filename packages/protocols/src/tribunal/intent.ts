import { boundsOf, totalOf } from "../judges/draw.ts";
import { checkedOptions } from "../options.ts";
import { type Depth, type DepthName, depths } from "./depths.ts";
import { depthAskedFor, typeAskedFor } from "./intent-words.ts";
import { type TaskType, type TribunalOptions, tribunalOptionsSchema } from "./options.ts";

/** What a tribunal makes of a question, before any call. */
export interface Intent {
  type: TaskType;
  depth: string;
  /** Whether the question's wording picked the depth. */
  inferred: boolean;
  /** The depth's terms, with any named rounds. */
  terms: Depth;
  advocates: { least: number; most: number };
  judges: { least: number; most: number };
}

/**
 * The task type, the depth and the numbers of seats that a tribunal wants for a question. Only the question's own words
 * count, never an attachment's.
 *
 * @example tribunalIntent("Write a production-ready rate limiter").depth // "thorough"
 */
export function tribunalIntent(question: string, options: TribunalOptions = {}): Intent {
  return intentOf(question, checkedOptions("tribunal", tribunalOptionsSchema, options));
}

/** The same, for options that have been checked. */
export function intentOf(question: string, options: TribunalOptions): Intent {
  const type = options.type ?? typeAskedFor(question);
  const depth = options.depth ?? depthAskedFor(question, type);
  const { extends: base = Object.hasOwn(depths, depth) ? (depth as DepthName) : "balanced", ...own } =
    options.depths?.[depth] ?? {};
  const standard: Depth = { ...depths[base], ...own };
  const terms = { ...standard, rounds: options.rounds ?? standard.rounds };
  const range = ([least, most]: readonly [number, number]): Intent["judges"] => ({ least, most });
  return {
    type,
    depth,
    inferred: options.depth === undefined,
    terms,
    advocates: range(boundsOf(terms.advocates)),
    judges: range(totalOf(terms.judges)),
  };
}
