import type { Model, TokenUsage } from "../../model/model.ts";
import type { RunState } from "./run-state.ts";

/** The input of an attempt that is about to be sent, as it would be billed if the host never gives its own count. */
export function assumedInput({ caching, prefix, journal }: RunState, model: Model, inputTokens: number): TokenUsage {
  const usage = { inputTokens, outputTokens: 0 };
  if (!caching.has(model.id) || inputTokens < prefix.tokens) return usage;
  const isWarm = journal.entries.some((entry) => entry.type === "attempt" && entry.model === model.id && !entry.cause);
  return { ...usage, [isWarm ? "cacheReadTokens" : "cacheWriteTokens"]: prefix.tokens };
}
