import type { Evaluation, Interval } from "./evaluation.ts";

const z95 = 1.96;
const binCount = 10;

export function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** The share of successes, with Wilson's interval. */
export function proportion(successes: readonly number[]): Interval {
  const value = mean(successes);
  const pull = z95 ** 2 / successes.length;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * value * (1 - value) + pull ** 2 / 4) / (1 + pull);
  return {
    value,
    low: Math.max(0, Math.min(value, centre - reach)),
    high: Math.min(1, Math.max(value, centre + reach)),
  };
}

/** How much more often `a` succeeds than `b` on the same cases, with Bonett and Price's interval. */
export function pairedDifference(a: readonly number[], b: readonly number[]): Interval {
  const differences = a.map((success, at) => success - (b[at] as number));
  // Add one win and one loss, so that the interval is not empty when the two never differ.
  const padded = [...differences, 1, -1];
  const centre = mean(padded);
  const reach = z95 * Math.sqrt(mean(padded.map((difference) => (difference - centre) ** 2)) / padded.length);
  return { value: mean(differences), low: Math.max(-1, centre - reach), high: Math.min(1, centre + reach) };
}

/** Confidence against accuracy in ten equal bins, and the mean gap between them, weighted by cases. */
export function calibrationOf(decisions: readonly { confidence: number; right: number }[]): Evaluation["calibration"] {
  const bins = Array.from({ length: binCount }, (_, bin) =>
    decisions.filter(({ confidence }) => Math.min(binCount - 1, Math.floor(confidence * binCount)) === bin),
  )
    .filter((inBin) => inBin.length > 0)
    .map((inBin) => ({
      cases: inBin.length,
      confidence: mean(inBin.map(({ confidence }) => confidence)),
      accuracy: proportion(inBin.map(({ right }) => right)),
    }));
  const gaps = bins.reduce((total, bin) => total + bin.cases * Math.abs(bin.confidence - bin.accuracy.value), 0);
  return { error: gaps / decisions.length, bins };
}
