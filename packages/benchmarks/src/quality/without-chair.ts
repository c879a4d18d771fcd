import { digest } from "enbanc";
import type { CouncilCase } from "./measure-answers.ts";

/** Other ways to end a council, each of which delivers one member's first opinion. They are scored on the same replies. */
export const withoutChair: Record<string, (run: CouncilCase) => string | undefined> = {
  "the best-ranked answer": (run) => ranked(run)[0],
  "the largest bloc's best-ranked": (run) => inLargestBloc(run, ranked(run)),
  "the largest bloc's first member": (run) => inLargestBloc(run, [...run.seated.keys()]),
};

/** The first of these seats that no larger bloc outvotes. */
function inLargestBloc({ verdict }: CouncilCase, seats: string[]): string | undefined {
  const votes = (seat: string): number => verdict?.consensus?.blocs.find((bloc) => bloc.includes(seat))?.length ?? 0;
  return seats.sort((a, b) => votes(b) - votes(a))[0];
}

/** The seats, best first. A tie is drawn by the case's id. */
function ranked({ id, seated, verdict }: CouncilCase): string[] {
  const tiers = verdict?.phases.peerReview?.ranking ?? [];
  const rankOf = (seat: string): number => [...tiers, [seat]].findIndex((tier) => tier.includes(seat));
  return [...seated.keys()].sort((a, b) => rankOf(a) - rankOf(b) || digest(id + a).localeCompare(digest(id + b)));
}
