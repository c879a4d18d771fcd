import { blocsSettled, formBlocs, type Tally, tally, type VotingMethod } from "../consensus/index.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import type { Gathered } from "../engine/run/gather.ts";
import { sealedSeat } from "../setup/seat.ts";
import { type Ballot, type BallotForm, fewRead, ownLabel, votesOf } from "./ballot.ts";
import type { Opinion } from "./opinions.ts";

export interface Count {
  ballots: Ballot[];
  result: Tally;
  blocs: string[][];
  /** Whether the ballots still out could change neither the winner nor the blocs. */
  isSettled: boolean;
}

export function countBallots(
  ctx: PhaseContext,
  { replies, unheard }: Gathered<BallotForm>,
  answers: Opinion[],
  readingOf: (seat: string) => string[],
  method: VotingMethod,
): Count {
  const candidates = answers.map(({ seat }) => seat);
  const members = candidates.filter((seat) => seat !== sealedSeat);
  const present = (seat: string): string[] => readingOf(seat).filter((other) => candidates.includes(other));
  // A ballot from a seat with no answer on the ring would unbalance the reading order.
  const cast = replies.filter(({ seat }) => candidates.includes(seat.id));
  const ballots = cast.map(({ seat, value }) => toBallot(ctx, seat.id, value));
  const missing = candidates
    .filter((seat) => !ballots.some((ballot) => ballot.seat === seat))
    .map((seat) => ({ candidates: present(seat), weight: ctx.members.find(({ id }) => id === seat)?.weight }))
    .filter((ballot) => ballot.candidates.length > 1);
  const result = tally(
    ballots.map(({ ranking }) => ranking),
    { method, candidates, missing, weights: cast.map(({ seat }) => seat.weight) },
  );

  const votes = ballots.flatMap((ballot) => ballot.votes).filter(({ a, b }) => a !== sealedSeat && b !== sealedSeat);
  const pending = unheard.map(({ id }) =>
    [...present(id), ...(present(id).length > fewRead ? [] : [id])].filter((seat) => members.includes(seat)),
  );
  const isRead = (seat: string): boolean =>
    ballots.some(({ critiques }) => critiques.some((critique) => critique.seat === seat));
  const isSettled =
    result.winners.length === 1 &&
    candidates.every(isRead) &&
    (!!ctx.output?.agreeOn || blocsSettled(members, votes, pending));
  return { ballots, result, blocs: formBlocs(members, votes), isSettled };
}

function toBallot(ctx: PhaseContext, seat: string, { ranking = [], critiques, picks = {} }: BallotForm): Ballot {
  return {
    seat,
    ranking: ranking.map(ctx.seatOf),
    critiques: Object.entries(critiques).map(([label, text]) => ({ seat: ctx.seatOf(label), text })),
    votes: votesOf(picks, (label) => (label === ownLabel ? seat : ctx.seatOf(label))),
  };
}
