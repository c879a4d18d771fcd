import type { Effort, Model } from "../../model/model.ts";
import { thinkingTokens, usualTokens } from "../budget/estimate.ts";
import type { Query } from "./query.ts";

/** The cap on a deliverable, besides thinking. */
const deliverableTokens = 16_000;
/** What a model is taken to allow when its limit is unknown. A host that allows less says so. */
const assumedLimit = 64_000;
/** The cap on a reply that states its usual length, as a multiple of that. */
const headroom = 5;
/** The same for thinking. */
const thinkingHeadroom: Record<Effort, number> = { low: 12, medium: 16, high: 32 };

/** Sizes of one model's reply to one query, in tokens, thinking included. */
export interface OutputCaps {
  /** The least that is worth asking for. */
  least: number;
  /** The cap on the first call. */
  first: number;
  /** All that the model and the caller allow. */
  most: number;
}

export function outputCaps(
  { reasoning, limits: { contextTokens = Infinity, outputTokens = assumedLimit } = {} }: Model,
  { tokens, plain, effort = "medium" }: Query<unknown>,
  promptTokens: number,
  callerCap: number | undefined,
): OutputCaps {
  const thinking = reasoning ? thinkingTokens : 0;
  // The prompt was counted without a tokeniser, and may be twice as long.
  const context = Math.floor(Math.max(contextTokens / 2, contextTokens - 2 * promptTokens));
  const most = Math.min(callerCap ?? Infinity, context, Math.max(outputTokens, 0));
  const isDeliverable = tokens === undefined || plain !== undefined;
  // A form about a long text takes longer to fill in.
  const reply = isDeliverable ? (callerCap ?? deliverableTokens) : tokens * headroom + promptTokens / 8;
  const first = Math.min(most, Math.ceil(reply + thinking * thinkingHeadroom[effort]));
  return { least: Math.min(first, Math.ceil((tokens ?? usualTokens) + thinking)), first, most };
}
