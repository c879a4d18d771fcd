import { checkKeys } from "@enbanc/core/internal";
import { type CalibrateOptions, calibrate, type LabelledAnswers } from "../calibration/index.ts";
import { type AssessOptions, assess, checkEnough } from "./assess.ts";
import type { Evaluation } from "./evaluation.ts";

/** The options of `evaluateRecorded`. */
export interface RecordedOptions<Answer = unknown> extends CalibrateOptions<NonNullable<Answer>> {
  /** Dollars for one call, by member. Without them, cost is counted in calls. */
  prices?: Readonly<Record<string, number>>;
  minGain?: number;
  /** Fixes how the cases are split for holding out. */
  seed?: number;
}

/**
 * Evaluates a council on answers that its members have already given. No model is called. An answer that is left out
 * counts as none given.
 *
 * @example
 * const { finding, profile } = evaluateRecorded(rows.map(({ answers, gold }) => ({ answers, correct: gold })));
 */
export function evaluateRecorded<Answer>(
  cases: readonly LabelledAnswers<Answer>[],
  options: RecordedOptions<Answer> = {},
): Evaluation {
  checkKeys("evaluateRecorded()", options, ["equivalent", "prices", "minGain", "seed"]);
  checkEnough(cases.length);
  const prices = new Map(Object.entries(options.prices ?? {}));
  const voters = calibrate(cases, { equivalent: options.equivalent }).members.map(({ id }) => ({
    member: id,
    price: prices.get(id),
    weight: 1,
  }));
  const usd = voters.map(({ price = null }) => price);
  const heard = cases.map(({ answers, correct }) => {
    const given = new Map(Object.entries(answers));
    return { answers: voters.map(({ member }) => given.get(member) ?? null), usd, correct };
  });
  return { ...assess(voters, heard, options as AssessOptions), source: "recorded", unfinished: null };
}
