import { costOf } from "../../model/cost.ts";
import type { Model, TokenUsage } from "../../model/model.ts";
import { type PromptPrefix, prefixFor } from "../../prompt/prefix.ts";
import type { Seat } from "../../setup/seat.ts";

/** Calls that a phase expects to make side by side, for estimates. Sizes are tokens for one call. */
export interface PlannedStep {
  seats: readonly Seat[];
  /** Exhibits and instructions. The question and attachments are added for you. */
  reads: number;
  writes: number;
  /** Whether it writes the verdict, so that money and time are held back for it. */
  final?: boolean;
  /** False if its queries leave the text attachments out. */
  attachedText?: boolean;
  /** Whether its seats may use their tools. */
  tools?: boolean;
  /** The searches that each seat makes with its host's own `webSearch`. It is set for you. */
  searches?: number;
  /** It stands in for a phase that gave no estimate, so it never makes a budget refuse a run. */
  guessed?: boolean;
}

/** What a run should take if every seat answers at the usual length and no step ends early. */
export interface Estimate {
  calls: number;
  /** Searches by the hosts' own `webSearch`. Their fees are in `usd`. */
  searches: number;
  inputTokens: number;
  outputTokens: number;
  /** Null when a model has no known price. */
  usd: number | null;
  /** What the models with a known price should cost. */
  pricedUsd: number;
  /** The part of that which writes the verdict. */
  finalUsd: number;
  /** The part of `pricedUsd` that is a guess, for phases that gave no estimate. */
  guessedUsd: number;
  /** The models with no known price. */
  unpriced: string[];
  /** At the pace of a typical hosted model. */
  seconds: number;
}

/** The length of a reply, in tokens, when its query states none. */
export const usualTokens = 750;
/** What a reasoning model usually spends on thinking in one call. */
export const thinkingTokens = 1000;

/** What one search by a host adds to the input. */
export const searchTokens = 3000;

const secondsToFirstToken = 4;
const tokensPerSecond = 60;
/** Below this, no vendor caches a prefix. */
const cacheableTokens = 1024;

export function dearestFirst(seats: readonly Seat[]): Seat[] {
  return seats.toSorted((a, b) => (b.model.price?.output ?? 0) - (a.model.price?.output ?? 0));
}

/** The models that should cache the prompt prefix: it is long enough, and they will read it in more than one step. */
export function cachingModels(steps: readonly PlannedStep[], prefix: PromptPrefix): Set<string> {
  if (prefix.tokens < cacheableTokens) return new Set();
  const readers = steps
    .filter((step) => prefixFor(prefix, step) === prefix)
    .flatMap(({ seats }) => [...new Set(seats.map(({ model }) => model.id))]);
  return new Set(readers.filter((id, index) => readers.indexOf(id) < index));
}

export function estimateOf(steps: readonly PlannedStep[], prefix: PromptPrefix): Estimate {
  const total = {
    calls: 0,
    searches: 0,
    inputTokens: 0,
    outputTokens: 0,
    pricedUsd: 0,
    finalUsd: 0,
    guessedUsd: 0,
    seconds: 0,
  };
  const unpriced = new Set<string>();
  const caching = cachingModels(steps, prefix);
  const warm = new Set<string>();
  for (const { seats, reads, writes, final, attachedText, guessed, searches = 0 } of steps) {
    const sent = prefixFor(prefix, { attachedText });
    const usageFor = ({ id, reasoning }: Model): TokenUsage => ({
      inputTokens: Math.round(sent.tokens + reads + searches * searchTokens),
      searches,
      outputTokens: Math.round(writes + (reasoning ? thinkingTokens : 0)),
      ...(sent === prefix &&
        caching.has(id) && { [warm.has(id) ? "cacheReadTokens" : "cacheWriteTokens"]: prefix.tokens }),
    });
    let longest = 0;
    for (const { model } of seats) {
      const usage = usageFor(model);
      const usd = model.price ? costOf(model.price, usage) : 0;
      if (!model.price) unpriced.add(model.id);
      total.calls += 1;
      total.searches += searches;
      total.inputTokens += usage.inputTokens;
      total.outputTokens += usage.outputTokens;
      total.pricedUsd += usd;
      if (final) total.finalUsd += usd;
      if (guessed) total.guessedUsd += usd;
      longest = Math.max(longest, usage.outputTokens);
    }
    for (const { model } of seats) warm.add(model.id);
    total.seconds += Math.round(secondsToFirstToken + longest / tokensPerSecond);
  }
  return { ...total, usd: unpriced.size ? null : total.pricedUsd, unpriced: [...unpriced] };
}
