import { sealedSeat } from "../setup/seat.ts";
import type { Conclusion, Rating } from "../verdict/conclusion.ts";

const faultiness: Record<Rating, number> = { sound: 0, flawed: 1, wrong: 2 };

/**
 * The seats, best first: by the size of their bloc, then by their reviewers' ratings, then by rank. Where judges have
 * ruled, rank alone counts. A tie keeps the order of `seats`.
 */
export function bestFirst(facts: Conclusion, blocs: readonly string[][], seats: readonly string[]): string[] {
  const { ranking = [], ratings = [], ruledFor } = facts;
  // The sealed answer adds no vote to a bloc. Alone, it is level with a member that is alone.
  const votesFor = (seat: string): number =>
    blocs.find((bloc) => bloc.includes(seat))?.filter((ally) => ally !== sealedSeat).length || 1;
  // An answer that nobody read counts as flawed.
  const faultsOf = (seat: string): number => {
    const given = ratings.filter((each) => each.seat === seat).map(({ rating }) => faultiness[rating]);
    return given.length ? given.reduce((a, b) => a + b) / given.length : faultiness.flawed;
  };
  const rankOf = (seat: string): number => [...ranking, [seat]].findIndex((tier) => tier.includes(seat));
  return seats.toSorted(
    (a, b) => (!ruledFor && (votesFor(b) - votesFor(a) || faultsOf(a) - faultsOf(b))) || rankOf(a) - rankOf(b),
  );
}
