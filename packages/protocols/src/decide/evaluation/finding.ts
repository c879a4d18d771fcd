import type { Evaluation, Score } from "./evaluation.ts";

/** If the whole interval of the gain is under this, the council is not worth its calls. */
const worthwhile = 0.01;
/** A council that costs at most this share of its best member is a saving. */
const savingShare = 0.8;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const points = (share: number): string =>
  `${share > 0 ? "+" : ""}${(share * 100).toFixed(1)}`.replace(/^[+-]0\.0$/, "0.0");

/** Whether the calibrated council is worth more than its best member alone, and why. */
export function findingOn(council: Score, best: Score, cases: number): Pick<Evaluation, "worthIt" | "finding"> {
  const { value, low, high } = council.gain;
  const isPriced = council.usd !== null && best.usd !== null && best.usd > 0;
  const cost = isPriced ? (council.usd as number) / (best.usd as number) : council.calls / best.calls;
  const figures =
    `it was right in ${percent(council.accuracy.value)} of ${cases} held-out cases, against ${percent(best.accuracy.value)} ` +
    `for ${best.name} alone (${points(value)} points, 95% interval ${points(low)} to ${points(high)}), ` +
    `at ${cost.toFixed(2)} times the ${isPriced ? "cost" : "calls"}`;

  if (low > 0) return { worthIt: "yes", finding: `The council is worth it: ${figures}.` };
  if (cost <= savingShare && low > -worthwhile)
    return { worthIt: "yes", finding: `The council is worth it as a saving: ${figures}.` };
  if (high < (cost <= savingShare ? 0 : worthwhile)) {
    return { worthIt: "no", finding: `The council is not worth it: ${figures}. Use ${best.name} alone.` };
  }
  const advice =
    value > 0 || cost <= savingShare
      ? "More cases would settle it."
      : `Use ${best.name} alone unless more cases say otherwise.`;
  return { worthIt: "unclear", finding: `These cases do not show that the council is worth it: ${figures}. ${advice}` };
}
