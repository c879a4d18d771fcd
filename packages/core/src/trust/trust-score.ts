/** A reader's grades for an answer. */
export interface TrustGrades {
  /** How good its evidence is, from 0 to 1. */
  credibility: number;
  /** How consistent its reasoning is, from 0 to 1. */
  reliability: number;
  /** How relevant it is to the question, from 0 to 1. */
  intimacy: number;
  /** How biased it is, from 0.1 to 1. Lower is better. */
  selfOrientation: number;
}

/** The bands of trust, from the highest. */
export type TrustBand = "primary" | "reliable" | "caution" | "excluded";

/** What `trustScore` returns. */
export interface Trust {
  /** From 0 to 2. */
  score: number;
  /** `primary` from 1.5, `reliable` from 1, `caution` from 0.5, and `excluded` below that. */
  band: TrustBand;
}

/** Credibility × reliability × intimacy / self-orientation, capped at 2. Throws on a grade outside its range. */
export function trustScore(grades: TrustGrades): Trust {
  const merit = grade(grades, "credibility", 0) * grade(grades, "reliability", 0) * grade(grades, "intimacy", 0);
  // Rounded, or 0.3 / 0.2 would fall just short of 1.5 and into the band below.
  const score = Math.min(2, Math.round((merit / grade(grades, "selfOrientation", 0.1)) * 1e12) / 1e12);
  if (score >= 1.5) return { score, band: "primary" };
  if (score >= 1) return { score, band: "reliable" };
  return { score, band: score >= 0.5 ? "caution" : "excluded" };
}

function grade(grades: TrustGrades, field: keyof TrustGrades, least: number): number {
  const value: unknown = grades[field];
  if (typeof value === "number" && value >= least && value <= 1) return value;
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new RangeError(`${field} must be a number from ${least} to 1, but is ${shown}.`);
}
