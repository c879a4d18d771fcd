import type { Tally, VotingMethod } from "../consensus/index.ts";
import type { PlannedStep } from "../engine/budget/estimate.ts";
import { usualTokens } from "../engine/budget/estimate.ts";
import type { Query } from "../engine/call/query.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import type { Gathered } from "../engine/run/gather.ts";
import { definePhase, type Phase } from "../engine/run/phase.ts";
import type { Case } from "../setup/panel.ts";
import { type Seat, sealedSeat } from "../setup/seat.ts";
import { type Ballot, type BallotForm, ballotForm, fewRead } from "./ballot.ts";
import { type Count, countBallots } from "./count-ballots.ts";
import { type Instructions, instructionTokens, resolveInstructions } from "./instructions.ts";
import { type Opinion, opinions, positionOf } from "./opinions.ts";
import { mostRead, peersOf, readersOf } from "./peers.ts";
import { type Runoff, runoff, runoffSteps } from "./runoff.ts";
import { standing } from "./standing.ts";

/** What `peerReview` returns. */
export interface PeerReview {
  ballots: Ballot[];
  tally: Tally;
  /** On a wide panel, the extra ballots that ranked the leaders. */
  runoff: Runoff | null;
  /** The answers in tiers, best first. */
  ranking: string[][];
  /** The seats whose answers nobody read. */
  unreviewed: string[];
}

/** The options of `peerReview`. */
export interface PeerReviewOptions {
  instructions?: Instructions;
  /** Normalised Borda by default, since no reader ranks every answer. */
  method?: VotingMethod;
}

const standard =
  "Other panelists answered the question, above. Review them strictly: judge what is correct and useful, not length, style or order.";

export const reviewTokens = 250;

type Context = PhaseContext<unknown, Opinion[]>;

/** Each member ranks and criticises up to four other answers, blind, as soon as those are written. */
export function peerReview({
  instructions,
  method = "borda",
}: PeerReviewOptions = {}): Phase<"peerReview", PeerReview, { opinions: Opinion[] }> {
  return definePhase("peerReview", { overlaps: opinions, estimate }, async (ctx) => {
    const { readers, readingOf } = await readersOf(ctx);

    let answers: Opinion[] | undefined;
    const allIn = ctx.earlier.all().then((all) => {
      answers = all;
      return all;
    });
    allIn.catch(() => {});
    const count = (gathered: Gathered<BallotForm>, all: Opinion[]): Count =>
      countBallots(ctx, gathered, all, readingOf, method);
    const gathered = await ctx.gather(
      readers,
      (reader) => queryFor(ctx, reader, readingOf(reader.id), resolveInstructions(standard, instructions)),
      {
        quorum: 0,
        // A minority of the ballots is not worth counting.
        until: (sofar) => !!answers && sofar.replies.length >= sofar.unheard.length && count(sofar, answers).isSettled,
      },
    );

    const all = await allIn;
    const { ballots, result, blocs } = count(gathered, all);
    const wasRead = new Set(ballots.flatMap(({ critiques }) => critiques.map(({ seat }) => seat)));
    const unreviewed = all.map(({ seat }) => seat).filter((seat) => !wasRead.has(seat));
    for (const seat of all.length > 1 ? unreviewed : [])
      ctx.caveat({ code: "unreviewed", seat, message: `Nobody reviewed the answer of ${seat}.` }, "degraded");

    const final = all.length > mostRead + 1 ? await runoff(ctx, all, result) : null;
    const ranking = final?.ranking ?? result.ranking;
    ctx.conclude({ ranking });
    if (!ctx.output?.agreeOn) concludeAgreement(ctx, all, blocs, ballots, unreviewed);
    for (const { seat, critiques } of ballots) {
      const lines = critiques.map((critique) => `On ${ctx.blind(critique.seat, "").title}: ${critique.text}`);
      ctx.enter({ title: "A review", text: ctx.blind(seat, lines.join("\n")).text });
    }
    return { ballots, tally: result, runoff: final, ranking, unreviewed };
  });
}

function estimate({ members, task }: Case): PlannedStep[] {
  const others = Math.min(mostRead, members.length - (task.sealed === undefined ? 1 : 0));
  const reads = instructionTokens + usualTokens * (others > fewRead ? others : others + 1);
  return [
    { seats: others ? members : [], reads, writes: reviewTokens },
    ...(members.length > mostRead + 1 ? runoffSteps(members) : []),
  ];
}

async function queryFor(
  ctx: Context,
  reader: Seat,
  reading: string[],
  instructions: string,
): Promise<Query<BallotForm> | undefined> {
  const peers = await peersOf(ctx, reader, reading);
  if (!peers) return undefined;
  const { exhibits, labels, compared } = peers;
  return { instructions, exhibits, schema: ballotForm(labels, compared), tokens: reviewTokens };
}

function concludeAgreement(
  ctx: Context,
  answers: Opinion[],
  blocs: string[][],
  ballots: Ballot[],
  unreviewed: string[],
): void {
  const positions = answers.filter(({ seat }) => seat !== sealedSeat).map(positionOf);
  const wasCompared = ballots.some(({ votes }) => votes.length > 0);
  const found = standing({ blocs: wasCompared ? blocs : [], positions, seated: ctx.members.length });
  // An author's own word that it agrees is not a review.
  if (found.consensus?.type === "unanimous" && unreviewed.length) found.consensus.type = "strong";
  ctx.conclude(found);
}
