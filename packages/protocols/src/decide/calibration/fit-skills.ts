import { chancesRight, easeLevels, levelShares, sum } from "./difficulty.ts";

export const unasked = -1;
/** Asked, and gave no answer. It is one way of not being right. */
export const silent = -2;

/** Cases that went the same way. `blocs` holds, for each member, 0 if right, its wrong bloc, or one of the above. */
export interface Pattern {
  blocs: number[];
  count: number;
}

export interface Skills {
  skills: number[];
  spread: number;
  /** The mean and variance of skill among members. */
  mean: number;
  variance: number;
}

/** What is assumed before any case is seen. Equal skills make the decision a plain vote. */
export const priors = { skill: 1, skillVariance: 0.5, spread: 2, scatter: 1 };

const mostIterations = 30;
/** Skills that move less than this, in log-odds, have settled. */
const settled = 0.003;

/**
 * Fits a Rasch model by expectation maximisation. Skills are drawn toward their mean, as far as their differences look
 * like chance. A member that was asked only on hard cases is not marked down for it.
 *
 * @param voices Each member's independence, from `voicesOf`, so that near-copies do not pass for a hard case.
 */
export function fitSkills(patterns: readonly Pattern[], voices: readonly number[], start?: Skills): Skills {
  let fit = start ?? { skills: voices.map(() => priors.skill), spread: priors.spread, mean: priors.skill, variance: 1 };
  for (let iteration = 0, moved = Infinity; iteration < mostIterations && moved > settled; iteration++) {
    const { mean, variance } = fit;
    const chances = fit.skills.map((skill) => chancesRight(skill, fit.spread));
    const counts = expectedCounts(patterns, chances, voices);
    const spread = { slope: priors.spread - fit.spread, curvature: 1 };
    let doubt = 0;
    const skills = fit.skills.map((skill, member) => {
      const { residual, information } = moments(counts[member] as Counts, chances[member] as number[]);
      const curvature = information(0) + 1 / variance;
      const step = limited((residual(0) - (skill - mean) / variance) / curvature);
      doubt += 1 / curvature;
      spread.slope += (voices[member] as number) * (residual(1) - information(1) * step);
      spread.curvature += (voices[member] as number) * information(2);
      return skill + step;
    });
    const centre = (sum(skills) + (priors.skill * variance) / 9) / (skills.length + variance / 9);
    const squares = sum(skills.map((skill) => (skill - centre) ** 2)) + doubt;
    const next = {
      skills,
      spread: Math.min(6, Math.max(0, fit.spread + limited(spread.slope / spread.curvature))),
      mean: centre,
      variance: (squares + 2 * priors.skillVariance) / (skills.length + 2),
    };
    moved = Math.max(
      Math.abs(next.spread - fit.spread),
      ...skills.map((skill, at) => Math.abs(skill - (fit.skills[at] as number))),
    );
    fit = next;
  }
  return fit;
}

/** Newton's method overshoots where a member is nearly always right or always wrong. */
function limited(step: number): number {
  return Math.max(-0.5, Math.min(0.5, step));
}

/** One member's answers at each level of ease. */
interface Counts {
  right: Float64Array;
  wrong: Float64Array;
}

/** Shares each case out among the levels, by how well each explains who was right. Indexed loops: this is the hot spot. */
function expectedCounts(
  patterns: readonly Pattern[],
  chances: readonly number[][],
  voices: readonly number[],
): Counts[] {
  const levels = easeLevels.length;
  const counts = voices.map(() => ({ right: new Float64Array(levels), wrong: new Float64Array(levels) }));
  const likelihoods = chances.map((chance, member) => ({
    right: Float64Array.from(chance, (p) => p ** (voices[member] as number)),
    wrong: Float64Array.from(chance, (p) => (1 - p) ** (voices[member] as number)),
  }));
  for (const { blocs, count } of patterns) {
    const shares = [...levelShares];
    blocs.forEach((bloc, member) => {
      if (bloc === unasked) return;
      const likelihood = countsFor(likelihoods[member] as Counts, bloc);
      for (let at = 0; at < levels; at++) shares[at] = (shares[at] as number) * (likelihood[at] as number);
    });
    const scale = count / sum(shares);
    blocs.forEach((bloc, member) => {
      if (bloc === unasked) return;
      const tally = countsFor(counts[member] as Counts, bloc);
      for (let at = 0; at < levels; at++) tally[at] = (tally[at] as number) + (shares[at] as number) * scale;
    });
  }
  return counts;
}

function countsFor(counts: Counts, bloc: number): Float64Array {
  return bloc === 0 ? counts.right : counts.wrong;
}

/** The logistic model's score and information, each weighted by a power of the level. */
function moments(counts: Counts, chances: number[]): Record<"residual" | "information", (power: number) => number> {
  const moment = (term: (right: number, all: number, p: number) => number) => (power: number) =>
    sum(
      easeLevels.map((level, at) => {
        const right = counts.right[at] as number;
        return level ** power * term(right, right + (counts.wrong[at] as number), chances[at] as number);
      }),
    );
  return {
    residual: moment((right, all, p) => right - all * p),
    information: moment((_right, all, p) => all * p * (1 - p)),
  };
}
