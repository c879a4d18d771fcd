import { type Exhibit, type Failure, type PhaseContext, resolveInstructions, type Seat } from "@enbanc/core";
import { mostRead } from "@enbanc/core/internal";
import { answerSchema } from "./answer-schema.ts";
import { ballotQuery, plainForm, voteOf } from "./ballot.ts";
import { blocsOf } from "./calibration/index.ts";
import type { Options } from "./options.ts";
import { givenIn, type StoredVote, textOf, type Vote } from "./vote.ts";

const standard =
  "The panel disagrees. Check each explanation above, yours included, for a mistake. Change your answer only if you find one in your own: numbers prove nothing. Explain first, then give the answer alone.";

/**
 * One round in which each member that answered reads others' reasons blind. One that fails keeps its first answer.
 * `blocOf` gives the same number for votes that agree, by their position in `first`.
 */
export async function debate<Cast extends StoredVote>(
  ctx: PhaseContext,
  first: readonly Cast[],
  blocOf: (at: number) => unknown,
  options: Options,
): Promise<{ votes: (Cast | Vote)[]; failures: Failure[] }> {
  const cast = first.filter(givenIn);
  const exhibitOf = ({ seat, answer, reasoning }: Cast): Exhibit => ({
    ...ctx.blind(seat, `${reasoning}\n\nAnswer: ${textOf(answer)}`.trim()),
    kind: "vote",
  });

  const exhibitsFor = ({ id }: Seat): Exhibit[] => {
    const others = ctx.shuffle(
      `rivals/${id}`,
      cast.filter(({ seat }) => seat !== id),
    );
    // Every bloc is heard once before any is heard twice.
    const read = blocsOf(others.map((vote) => blocOf(first.indexOf(vote))))
      .flatMap(({ holders }) => holders.map((at, turn) => ({ vote: others[at] as Cast, turn })))
      .sort((a, b) => a.turn - b.turn)
      .slice(0, mostRead);
    return [
      ...cast
        .filter(({ seat }) => seat === id)
        .map((own) => ({ ...exhibitOf(own), title: "Your first answer", label: undefined })),
      ...ctx.shuffle(`order/${id}`, read).map(({ vote }) => exhibitOf(vote)),
    ];
  };

  const instructions = `${resolveInstructions("", options.instructions)}\n\n${standard}`.trim();
  const query = ballotQuery(answerSchema(ctx), instructions, options);
  const { replies, failures } = await ctx.gather(
    ctx.members.filter(({ id }) => cast.some(({ seat }) => seat === id)),
    (seat) => ({ ...query, exhibits: exhibitsFor(seat) }),
    { round: 1, step: "debate", quorum: 0 },
  );
  const votes = first.map((vote) => {
    const reply = replies.find(({ seat }) => seat.id === vote.seat);
    const revised = reply && voteOf(reply, vote.member, plainForm(options));
    return revised && !revised.abstained ? { ...revised, member: vote.member } : vote;
  });
  return { votes, failures };
}
