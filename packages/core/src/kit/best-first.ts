import { sealedSeat } from "../setup/seat.ts";
import type { Conclusion, Rating } from "../verdict/conclusion.ts";

const faultiness: Record<Rating, number> = { sound: 0, flawed: 1, wrong: 2 };

/**
 * The seats, best first: by the size of their bloc, then those with no false citation, then by their reviewers' ratings,
 * then by rank. Where judges have ruled, rank alone counts. A tie keeps the order of `seats`.
 */
export function bestFirst(facts: Conclusion, blocs: readonly string[][], seats: readonly string[]): string[] {
  const { ranking = [], ratings = [], miscited = [], ruledFor } = facts;
  // The sealed answer adds no vote to a bloc. Alone, it is level with a member that is alone.
  const votesFor = (seat: string): number =>
    blocs.find((bloc) => bloc.includes(seat))?.filter((ally) => ally !== sealedSeat).length || 1;
  // An answer that nobody read counts as flawed.
  const faultsOf = (seat: string): number => {
    const given = ratings.filter((each) => each.seat === seat).map(({ rating }) => faultiness[rating]);
    return given.length ? given.reduce((a, b) => a + b) / given.length : faultiness.flawed;
  };
  const rankOf = (seat: string): number => [...ranking, [seat]].findIndex((tier) => tier.includes(seat));
  const miscites = (seat: string): number => Number(miscited.includes(seat));
  const byMembers = (a: string, b: string): number =>
    votesFor(b) - votesFor(a) || miscites(a) - miscites(b) || faultsOf(a) - faultsOf(b);
  return seats.toSorted((a, b) => (ruledFor ? 0 : byMembers(a, b)) || rankOf(a) - rankOf(b));
}
