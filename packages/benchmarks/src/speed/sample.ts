import type { Estimate } from "enbanc";
import { judged, percent } from "../markdown.ts";
import { type Bill, usd } from "../simulation/account.ts";

/** One run, in simulated seconds. */
export interface Sample {
  seconds: number;
  /** Until the first word of the answer. */
  firstWord: number;
  bill: Bill;
  /** For enbanc: what it expected, and the cost in its verdict. */
  own?: { estimate: Estimate; usd: number };
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const at = (sorted.length - 1) * share;
  return Number(sorted[Math.floor(at)]) * (1 - (at % 1)) + Number(sorted[Math.ceil(at)]) * (at % 1);
}

export function median(samples: readonly Sample[], of: "seconds" | "firstWord" = "seconds"): number {
  return quantile(
    samples.map((sample) => sample[of]),
    0.5,
  );
}

export function p95(samples: readonly Sample[]): number {
  return quantile(
    samples.map(({ seconds }) => seconds),
    0.95,
  );
}

export function meanOf(samples: readonly Sample[], of: (bill: Bill, sample: Sample) => number): number {
  return samples.reduce((sum, sample) => sum + of(sample.bill, sample), 0) / samples.length;
}

/** Calls that repeated another, as a share of the rest. */
export function extraCalls(samples: readonly Sample[]): number {
  return meanOf(samples, ({ repeats }) => repeats) / meanOf(samples, ({ calls, repeats }) => calls - repeats);
}

/** How far the estimate was from the bill, for input tokens, output tokens and cost. A quarter is the target. */
export function estimateErrors(samples: readonly Sample[]): [string, string, string] {
  const error = (expected: number | null | undefined, of: (bill: Bill) => number): string => {
    const share = Number(expected) / meanOf(samples, of) - 1;
    return judged((share < 0 ? "−" : "+") + percent(Math.abs(share), 0), Math.abs(share) <= 0.25);
  };
  const estimate = samples[0]?.own?.estimate;
  return [
    error(estimate?.inputTokens, (bill) => bill.inputTokens),
    error(estimate?.outputTokens, (bill) => bill.outputTokens),
    error(estimate?.usd, usd),
  ];
}

/** Runs seeds 1 to `count`, so many at a time. */
export async function sample(count: number, atOnce: number, run: (seed: number) => Promise<Sample>): Promise<Sample[]> {
  const samples: Sample[] = [];
  let taken = 0;
  const work = async (): Promise<void> => {
    while (taken < count) {
      const at = taken++;
      samples[at] = await run(at + 1);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return samples;
}
