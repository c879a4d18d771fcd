import {
  type Case,
  definePhase,
  type Instructions,
  type Opinion,
  opinions,
  type Phase,
  type PlannedStep,
  rankingOf,
  resolveInstructions,
  type Tally,
  tally,
} from "@enbanc/core";
import { z } from "zod";
import { crossRead, crossReadStep, readingForm } from "../phases/cross-read.ts";
import { text, textOrNull } from "../phases/fields.ts";
import { checkRivals } from "../phases/stated-opinions.ts";
import { sections, titleOf } from "../phases/wording.ts";

/** What one adviser made of the answers that it read. */
export interface AdvisoryBallot {
  seat: string;
  /** Best first. */
  ranking: string[];
  /** The answer that best fits the decision. */
  bestFit: string;
  overconfident: string | null;
  /** The answer that sees the biggest hidden risk. */
  seesRisk: string;
  /** One idea of another's that should survive. */
  keep: { seat: string; idea: string };
  disagreement: string | null;
}

/** What `advisoryReview` returns. */
export interface AdvisoryReview {
  ballots: AdvisoryBallot[];
  tally: Tally;
}

const form = readingForm((labels) => {
  const label = z.enum(labels);
  return {
    disagreement: textOrNull.describe("The main point on which they disagree, or null"),
    keep: z.object({ panelist: label, idea: text }).describe("One idea that must survive"),
    bestFit: label.describe("Best fits the decision to be made"),
    seesRisk: label.describe("Sees the biggest hidden risk"),
    overconfident: label.nullable().describe("Claims more than it shows, or null"),
    ranking: rankingOf(labels),
  };
});

const standard =
  "Other advisers answered the question, above. Review them for the person who must decide: judge what is correct and useful, not length, style or order.";

export const reviewTokens = 250;

/** Each adviser ranks up to four others, with names and roles hidden, and picks out what matters in them. */
export function advisoryReview({
  instructions,
}: {
  instructions?: Instructions;
} = {}): Phase<"review", AdvisoryReview, { opinions: Opinion[] }> {
  const estimate = (setup: Case): PlannedStep[] => [crossReadStep(setup, reviewTokens)];
  return definePhase("review", { overlaps: opinions, check: checkRivals, estimate }, async (ctx) => {
    const query = { form, instructions: resolveInstructions(standard, instructions), tokens: reviewTokens };
    const { opinions, readings, readingOf } = await crossRead(ctx, query);
    const candidates = opinions.map(({ seat }) => seat);
    // A ballot from a seat with no answer of its own would unbalance the reading order.
    const cast = readings.filter(({ seat }) => candidates.includes(seat));
    const ballots = cast.map(({ seat, value }) => ({
      seat,
      ranking: value.ranking.map(ctx.seatOf),
      bestFit: ctx.seatOf(value.bestFit),
      overconfident: value.overconfident && ctx.seatOf(value.overconfident),
      seesRisk: ctx.seatOf(value.seesRisk),
      keep: { seat: ctx.seatOf(value.keep.panelist), idea: value.keep.idea },
      disagreement: value.disagreement,
    }));

    const voters = ctx.members.filter(({ id }) => candidates.includes(id));
    const voted = ({ id }: { id: string }): boolean => ballots.some(({ seat }) => seat === id);
    const missing = voters
      .filter((voter) => !voted(voter))
      .map(({ id, weight }) => ({ candidates: readingOf(id).filter((seat) => candidates.includes(seat)), weight }));
    const result = tally(
      ballots.map(({ ranking }) => ranking),
      { method: "borda", candidates, missing, weights: voters.filter(voted).map(({ weight }) => weight) },
    );
    ctx.conclude({ ranking: result.ranking });

    const title = (seat: string): string => titleOf(ctx, seat);
    for (const { seat, bestFit, overconfident, seesRisk, keep, disagreement } of ctx.shuffle("order", ballots)) {
      const picks = `Best fit: ${title(bestFit)}. Sees the biggest risk: ${title(seesRisk)}. Overconfident: ${overconfident ? title(overconfident) : "none"}.`;
      const written = sections(picks, { [`Keep from ${title(keep.seat)}`]: keep.idea, Disagreement: disagreement });
      ctx.enter({ title: "A review", text: ctx.blind(seat, written).text });
    }
    return { ballots, tally: result };
  });
}
