import { levelShares, type Outcomes, sum } from "./difficulty.ts";
import type { MemberStats } from "./member-stats.ts";

/** The hypothesis that one bloc is right. */
interface Hypothesis {
  /** Its probability jointly with each level of ease. */
  levels: readonly number[];
  probability: number;
  /** The bloc's size, with a member that repeats another counted as less than one. */
  size: number;
}

/** What the answers heard so far imply. The probabilities of `blocs` and `nobody` add up to 1. */
export interface Belief {
  blocs: readonly Hypothesis[];
  /** That the right answer has not been given yet. */
  nobody: Hypothesis;
  heard: readonly { id: string; bloc: number }[];
}

/** A belief after one more reply, and the chance that the reply had of being what it was. */
type Update = Belief & { chance: number };

export const beforeAnyAnswer: Belief = {
  blocs: [],
  nobody: { levels: levelShares, probability: 1, size: 0 },
  heard: [],
};

/**
 * Bayes' rule for one more answer. A `bloc` one past the last is a new one.
 *
 * A member may repeat the heard member that it echoes most. Otherwise it is right with a chance that depends on the
 * case's ease. If wrong, it joins a wrong bloc in proportion to that bloc's size, or starts one in proportion to
 * `scatter`: a Chinese restaurant process.
 */
export function afterAnswer(belief: Belief, stats: MemberStats, bloc: number, scatter: number): Update {
  let echo = 0;
  let repeat = 0;
  for (const other of belief.heard) {
    const rate = stats.echoes.get(other.id) ?? 0;
    if (rate > echo) [echo, repeat] = [rate, other.bloc === bloc ? rate : 0];
  }
  const voices = sum(belief.blocs.map(({ size }) => size));
  const pull = belief.blocs[bloc]?.size ?? scatter;
  const before = [...belief.blocs, ...(bloc === belief.blocs.length ? [belief.nobody] : []), belief.nobody];
  const after = before.map(({ levels, size }, at) => {
    const ifWrong = pull / (scatter + voices - size);
    const joint = levels.map((share, level) => {
      const { right, wrong } = stats.outcomes[level] as Outcomes;
      return share * (repeat * (right + wrong) + (1 - echo) * (at === bloc ? right : wrong * ifWrong));
    });
    return { joint, size: at === bloc ? size + 1 - repeat : size };
  });
  return updated(after, [...belief.heard, { id: stats.id, bloc }]);
}

/** The same for a member that gives no answer, which hints that the case is hard. */
export function afterNoAnswer({ blocs, nobody, heard }: Belief, { outcomes }: MemberStats): Update {
  const after = [...blocs, nobody].map(({ levels, size }) => ({
    joint: levels.map((share, level) => share * (outcomes[level] as Outcomes).silent),
    size,
  }));
  return updated(after, heard);
}

/** Scales joint probabilities to add up to 1. The last hypothesis is that nobody is right. */
function updated(hypotheses: readonly { joint: number[]; size: number }[], heard: Belief["heard"]): Update {
  const chance = sum(hypotheses.map(({ joint }) => sum(joint)));
  const blocs = hypotheses.map(({ joint, size }) => {
    const levels = joint.map((share) => share / chance);
    return { levels, probability: sum(levels), size };
  });
  const nobody = blocs.pop() as Hypothesis;
  return { blocs, nobody, heard, chance };
}

/** The chance that the leading bloc is right. */
export function confidenceOf({ blocs }: Belief): number {
  return blocs.reduce((best, { probability }) => Math.max(best, probability), 0);
}

/** Keeps the likeliest blocs and counts the rest as not yet given, which bounds the cost of looking ahead. */
export function narrowed(belief: Belief, keep: number): Belief {
  if (belief.blocs.length <= keep) return belief;
  const ranked = belief.blocs.toSorted((a, b) => b.probability - a.probability);
  const blocs = ranked.slice(0, keep);
  const rest = [belief.nobody, ...ranked.slice(keep)];
  const levels = levelShares.map((_, at) => sum(rest.map((hypothesis) => hypothesis.levels[at] as number)));
  const heard = belief.heard
    .map(({ id, bloc }) => ({ id, bloc: blocs.indexOf(belief.blocs[bloc] as Hypothesis) }))
    .filter(({ bloc }) => bloc >= 0);
  return { blocs, nobody: { levels, probability: sum(levels), size: 0 }, heard };
}
