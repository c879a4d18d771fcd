import { type Belief, beforeAnyAnswer, hear, hearSilence } from "./belief.ts";
import type { CalibrateOptions } from "./calibrate.ts";
import { type Camp, campsOf, type Equivalence, type MemberAnswer } from "./camps.ts";
import type { Profile } from "./profile.ts";
import { witnessOf } from "./witness.ts";

/** A camp, weighed by the records of all who answered. */
export interface WeighedCamp<Answer = unknown> extends Camp<Answer> {
  /** The chance that this answer is right. */
  probability: number;
}

/**
 * The answers given so far, likeliest first. What their probabilities leave of 1 is the chance that all are wrong.
 * The order in which the answers came makes no difference.
 */
export function posterior<Answer>(
  profile: Profile,
  answers: readonly MemberAnswer<Answer>[],
  { equivalent }: CalibrateOptions<Answer> = {},
): WeighedCamp<Answer>[] {
  const { camps, belief } = believe(profile, answers, equivalent);
  return camps
    .map((camp, at) => ({ ...camp, probability: belief.camps[at]?.probability as number }))
    .sort((a, b) => b.probability - a.probability);
}

/** Hears the best members first, so that of two that echo each other it is the weaker that is discounted. */
export function believe<Answer>(
  profile: Profile,
  answers: readonly MemberAnswer<Answer>[],
  equivalent: Equivalence<Answer> | undefined,
): { camps: Camp<Answer>[]; belief: Belief } {
  const ranked = answers
    .map(({ member, answer }, position) => ({ witness: witnessOf(profile, member), answer, position }))
    .sort((a, b) => b.witness.weight - a.witness.weight || (a.witness.id < b.witness.id ? -1 : 1));
  const camps = campsOf<Answer>(
    ranked.map(({ answer }) => answer),
    equivalent,
  );
  const campOf = new Map(camps.flatMap(({ holders }, camp) => holders.map((rank) => [rank, camp] as const)));
  const belief = ranked.reduce((before: Belief, { witness, answer }, rank) => {
    const camp = campOf.get(rank);
    if (camp !== undefined) return hear(before, witness, camp, profile.scatter);
    return answer === null && witness.fallsSilent ? hearSilence(before, witness) : before;
  }, beforeAnyAnswer);
  const positions = (ranks: number[]): number[] =>
    ranks.map((rank) => ranked[rank]?.position as number).sort((a, b) => a - b);
  return { camps: camps.map(({ answer, holders }) => ({ answer, holders: positions(holders) })), belief };
}
