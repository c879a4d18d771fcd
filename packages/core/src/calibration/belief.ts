import { LEVEL_SHARES, sum } from "./difficulty.ts";
import type { Witness } from "./witness.ts";

/** The hypothesis that one camp is right. */
interface Hypothesis {
  /** Its probability jointly with each level of ease. */
  levels: readonly number[];
  probability: number;
  /** The camp's independent voices. */
  size: number;
}

/** What the answers heard so far imply. The probabilities of `camps` and `nobody` add up to 1. */
export interface Belief {
  camps: readonly Hypothesis[];
  /** That the right answer has not been given yet. */
  nobody: Hypothesis;
  heard: readonly { id: string; camp: number }[];
}

export const BEFORE_ANY_ANSWER: Belief = {
  camps: [],
  nobody: { levels: LEVEL_SHARES, probability: 1, size: 0 },
  heard: [],
};

/**
 * Bayes' rule for one more answer, with the chance that it had of being given. A `camp` one past the last is a new one.
 *
 * A member may repeat the heard member that it echoes most. Otherwise it is right with a chance that depends on the
 * case's ease. If wrong, it joins a wrong camp in proportion to that camp's size, or starts one in proportion to
 * `scatter`: a Chinese restaurant process.
 */
export function hear(belief: Belief, witness: Witness, camp: number, scatter: number): Belief & { chance: number } {
  let echo = 0;
  let repeat = 0;
  for (const other of belief.heard) {
    const rate = witness.echoes.get(other.id) ?? 0;
    if (rate > echo) [echo, repeat] = [rate, other.camp === camp ? rate : 0];
  }
  const voices = sum(belief.camps.map(({ size }) => size));
  const pull = belief.camps[camp]?.size ?? scatter;
  const before = [...belief.camps, ...(camp === belief.camps.length ? [belief.nobody] : []), belief.nobody];
  const after = before.map(({ levels, size }, at) => {
    const ifWrong = pull / (scatter + voices - size);
    const joint = levels.map((share, level) => {
      const right = witness.chances[level] as number;
      return share * (repeat + (1 - echo) * (at === camp ? right : (1 - right) * ifWrong));
    });
    return { levels: joint, probability: sum(joint), size: at === camp ? size + 1 - repeat : size };
  });
  const chance = sum(after.map(({ probability }) => probability));
  for (const hypothesis of after) {
    hypothesis.probability /= chance;
    for (let at = 0; at < hypothesis.levels.length; at++)
      hypothesis.levels[at] = (hypothesis.levels[at] as number) / chance;
  }
  const nobody = after.pop() as Hypothesis;
  return { camps: after, nobody, heard: [...belief.heard, { id: witness.id, camp }], chance };
}

/** The chance that the leading camp is right. */
export function confidenceOf({ camps }: Belief): number {
  return camps.reduce((best, { probability }) => Math.max(best, probability), 0);
}

/** Keeps the likeliest camps and counts the rest as not yet given, which bounds the cost of looking ahead. */
export function narrowed(belief: Belief, keep: number): Belief {
  if (belief.camps.length <= keep) return belief;
  const ranked = belief.camps.toSorted((a, b) => b.probability - a.probability);
  const camps = ranked.slice(0, keep);
  const rest = [belief.nobody, ...ranked.slice(keep)];
  const levels = LEVEL_SHARES.map((_, at) => sum(rest.map((hypothesis) => hypothesis.levels[at] as number)));
  const heard = belief.heard
    .map(({ id, camp }) => ({ id, camp: camps.indexOf(belief.camps[camp] as Hypothesis) }))
    .filter(({ camp }) => camp >= 0);
  return { camps, nobody: { levels, probability: sum(levels), size: 0 }, heard };
}
