import { levelShares, type Outcomes, sum } from "./difficulty.ts";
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

/** A belief after one more reply, and the chance that the reply had of being what it was. */
type Update = Belief & { chance: number };

export const beforeAnyAnswer: Belief = {
  camps: [],
  nobody: { levels: levelShares, probability: 1, size: 0 },
  heard: [],
};

/**
 * Bayes' rule for one more answer. A `camp` one past the last is a new one.
 *
 * A member may repeat the heard member that it echoes most. Otherwise it is right with a chance that depends on the
 * case's ease. If wrong, it joins a wrong camp in proportion to that camp's size, or starts one in proportion to
 * `scatter`: a Chinese restaurant process.
 */
export function hear(belief: Belief, witness: Witness, camp: number, scatter: number): Update {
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
      const { right, wrong } = witness.outcomes[level] as Outcomes;
      return share * (repeat * (right + wrong) + (1 - echo) * (at === camp ? right : wrong * ifWrong));
    });
    return { joint, size: at === camp ? size + 1 - repeat : size };
  });
  return updated(after, [...belief.heard, { id: witness.id, camp }]);
}

/** The same for a member that gives no answer, which hints that the case is hard. */
export function hearSilence({ camps, nobody, heard }: Belief, { outcomes }: Witness): Update {
  const after = [...camps, nobody].map(({ levels, size }) => ({
    joint: levels.map((share, level) => share * (outcomes[level] as Outcomes).silent),
    size,
  }));
  return updated(after, heard);
}

/** Scales joint probabilities to add up to 1. The last hypothesis is that nobody is right. */
function updated(hypotheses: readonly { joint: number[]; size: number }[], heard: Belief["heard"]): Update {
  const chance = sum(hypotheses.map(({ joint }) => sum(joint)));
  const camps = hypotheses.map(({ joint, size }) => {
    const levels = joint.map((share) => share / chance);
    return { levels, probability: sum(levels), size };
  });
  const nobody = camps.pop() as Hypothesis;
  return { camps, nobody, heard, chance };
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
  const levels = levelShares.map((_, at) => sum(rest.map((hypothesis) => hypothesis.levels[at] as number)));
  const heard = belief.heard
    .map(({ id, camp }) => ({ id, camp: camps.indexOf(belief.camps[camp] as Hypothesis) }))
    .filter(({ camp }) => camp >= 0);
  return { camps, nobody: { levels, probability: sum(levels), size: 0 }, heard };
}
