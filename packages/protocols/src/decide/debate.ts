import type { Exhibit, Failure, PhaseContext, Seat } from "@enbanc/core";
import { mostRead } from "@enbanc/core/internal";
import { answerSchema, equivalenceOf, reasonedQuery, textOf, type Vote } from "./ballot.ts";
import { blocsOf } from "./calibration/index.ts";
import type { Options } from "./options.ts";

const instructions =
  "The panel disagrees. Check each line of reasoning above, yours included, for a mistake. Change your answer only if you find one in your own: numbers prove nothing. Reason first, then give the answer alone.";

/** One round in which each member that answered reads others' reasons blind. One that fails keeps its first answer. */
export async function debate<Cast extends Pick<Vote, "seat"> & Partial<Vote>>(
  ctx: PhaseContext,
  first: readonly Cast[],
  options: Options,
): Promise<{ votes: Cast[]; failures: Failure[] }> {
  const cast = first.filter(({ answer }) => answer !== null && answer !== undefined);
  const argued = ({ answer, reasoning }: Cast): string => `${reasoning}\n\nAnswer: ${textOf(answer)}`.trim();

  const exhibitsFor = ({ id }: Seat): Exhibit[] => {
    const others = ctx.shuffle(
      `rivals/${id}`,
      cast.filter(({ seat }) => seat !== id),
    );
    // Every camp is heard once before any is heard twice.
    const read = blocsOf(
      others.map(({ answer }) => answer),
      equivalenceOf(ctx, options),
    )
      .flatMap(({ holders }) => holders.map((at, turn) => ({ vote: others[at] as Cast, turn })))
      .sort((a, b) => a.turn - b.turn)
      .slice(0, mostRead);
    return [
      ...cast
        .filter(({ seat }) => seat === id)
        .map((own) => ({ title: "Your first answer", text: ctx.blind(id, argued(own)).text })),
      ...ctx.shuffle(`order/${id}`, read).map(({ vote }) => ctx.blind(vote.seat, argued(vote))),
    ];
  };

  const query = reasonedQuery(answerSchema(ctx), instructions, options);
  const { replies, failures } = await ctx.gather(
    ctx.members.filter(({ id }) => cast.some(({ seat }) => seat === id)),
    (seat) => ({ ...query, exhibits: exhibitsFor(seat) }),
    { round: 1, step: "debate", quorum: 0 },
  );
  const revised = new Map(
    replies.filter(({ value }) => value.answer !== null).map(({ seat, value }) => [seat.id, value]),
  );
  return { votes: first.map((vote) => ({ ...vote, ...revised.get(vote.seat) })), failures };
}
