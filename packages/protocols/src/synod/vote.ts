import type { Seat, Trust } from "@enbanc/core";
import type { Court } from "./court.ts";
import { type Critique, trustIn } from "./critique.ts";
import type { Solution } from "./solve.ts";

/** What one answer counted for. */
export interface Contribution {
  seat: string;
  /** Null if nobody graded it. */
  trust: Trust | null;
  excluded: boolean;
  /** The member's own, as it last stated it. Null for the sealed answer, which has no vote. */
  confidence: number | null;
  deferred: boolean;
  /** Trust × rescaled confidence × the seat's weight. Halved if it deferred, and zero if it was excluded. */
  weight: number;
}

/** A synod's vote, weighted by trust and confidence. */
export interface WeightedVote {
  contributions: Contribution[];
  /** The members by conclusion, with each bloc's share of the weight, heaviest first. */
  vote: { seats: string[]; share: number }[];
}

/** Models overstate their confidence, so all but the top of the scale is marked down, in ReConcile's steps. */
function rescaled(confidence: number): number {
  if (confidence === 1) return 1;
  if (confidence >= 0.9) return 0.8;
  if (confidence >= 0.8) return 0.5;
  return confidence > 0.6 ? 0.3 : 0.1;
}

export function weighVotes(
  { opinions, critique, court }: { opinions: Solution[]; critique: Critique; court: Court | null },
  members: readonly Seat[],
  blocs: readonly string[][],
): WeightedVote {
  const contributions = critique.answers.map((answer): Contribution => {
    const { seat, trust, excluded } = answer;
    const plea = [court?.prosecution, court?.defence].find((plea) => plea?.seat === seat);
    const confidence = (plea ?? opinions.find((opinion) => opinion.seat === seat)?.details)?.confidence ?? null;
    const deferred = !!court?.deferred.some((deferral) => deferral.seat === seat);
    const standing = (members.find(({ id }) => id === seat)?.weight ?? 0) * (deferred ? 0.5 : 1);
    const weight = excluded || confidence === null ? 0 : trustIn(answer) * rescaled(confidence) * standing;
    return { seat, trust, excluded, confidence, deferred, weight };
  });
  const weightOf = (seats: readonly string[]): number =>
    contributions.reduce((sum, { seat, weight }) => sum + (seats.includes(seat) ? weight : 0), 0);
  const total = weightOf(blocs.flat());
  const vote = blocs.map((seats) => ({ seats, share: total && weightOf(seats) / total }));
  return { contributions, vote: vote.sort((a, b) => b.share - a.share) };
}
