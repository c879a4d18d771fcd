import { checkKeys } from "@enbanc/core/internal";
import { afterAnswer, afterNoAnswer, type Belief, beforeAnyAnswer } from "./belief.ts";
import { type Bloc, blocsOf, type Equivalence, type MemberAnswer } from "./blocs.ts";
import type { CalibrateOptions } from "./calibrate.ts";
import { statsOf } from "./member-stats.ts";
import type { Profile } from "./profile.ts";

/** A bloc with its probability, given the profiles of all who answered. */
export interface WeighedBloc<Answer = unknown> extends Bloc<Answer> {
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
  options: CalibrateOptions<Answer> = {},
): WeighedBloc<Answer>[] {
  checkKeys("posterior()", options, ["equivalent"]);
  const { blocs, belief } = believe(profile, answers, options.equivalent);
  return blocs
    .map((bloc, at) => ({ ...bloc, probability: belief.blocs[at]?.probability as number }))
    .sort((a, b) => b.probability - a.probability);
}

/** Applies the best members' answers first, so that when two members echo each other the weaker is discounted. */
export function believe<Answer>(
  profile: Profile,
  answers: readonly MemberAnswer<Answer>[],
  equivalent: Equivalence<Answer> | undefined,
): { blocs: Bloc<Answer>[]; belief: Belief } {
  const ranked = answers
    .map(({ member, answer }, position) => ({ stats: statsOf(profile, member), answer, position }))
    .sort((a, b) => b.stats.weight - a.stats.weight || (a.stats.id < b.stats.id ? -1 : 1));
  const blocs = blocsOf<Answer>(
    ranked.map(({ answer }) => answer),
    equivalent,
  );
  const blocOf = new Map(blocs.flatMap(({ holders }, bloc) => holders.map((rank) => [rank, bloc] as const)));
  const belief = ranked.reduce((before: Belief, { stats, answer }, rank) => {
    const bloc = blocOf.get(rank);
    if (bloc !== undefined) return afterAnswer(before, stats, bloc, profile.scatter);
    return answer === null && stats.fallsSilent ? afterNoAnswer(before, stats) : before;
  }, beforeAnyAnswer);
  const positions = (ranks: number[]): number[] =>
    ranks.map((rank) => ranked[rank]?.position as number).sort((a, b) => a - b);
  return { blocs: blocs.map(({ answer, holders }) => ({ answer, holders: positions(holders) })), belief };
}
