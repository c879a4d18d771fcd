/** Levels of a case's ease, in standard deviations. Sums over them stand in for integrals over a normal curve. */
export const easeLevels = [-2.8, -2.1, -1.4, -0.7, 0, 0.7, 1.4, 2.1, 2.8];

/** The share of cases at each level. */
export const levelShares = normalised(easeLevels.map((level) => Math.exp(-(level ** 2) / 2)));

export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The chance of a right answer at each level. */
export function chancesRight(skill: number, spread: number): number[] {
  return easeLevels.map((level) => 1 / (1 + Math.exp(-skill - spread * level)));
}

/** The chances of what a member can do when asked. They add up to 1. */
export type Outcomes = Record<"right" | "wrong" | "silent", number>;

/** A member's chances at each level, given the share of its misses in which it gives no answer. */
export function outcomesOf(skill: number, spread: number, silence: number): Outcomes[] {
  return chancesRight(skill, spread).map((right) => ({
    right,
    wrong: (1 - right) * (1 - silence),
    silent: (1 - right) * silence,
  }));
}

/** The share of a member's misses in which it gives no answer. Never 1, so that a wrong answer stays possible. */
export function silenceOf({ asked, answered, right }: Record<"asked" | "answered" | "right", number>): number {
  return (asked - answered) / (asked - right + 1);
}

/** The mean over all cases of something that depends on the level. */
export function overLevels(value: (level: number) => number): number {
  return sum(levelShares.map((share, level) => share * value(level)));
}

/** The weight of a fit to this many cases against the prior, from 0 to 1: half at 10 cases, 96% at 50. */
export function credence(cases: number): number {
  return cases ** 2 / (cases ** 2 + 100);
}
