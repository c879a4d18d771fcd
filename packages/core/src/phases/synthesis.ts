import * as z from "zod";
import { checkKeys } from "../base/check-keys.ts";
import { sameAnswer } from "../consensus/index.ts";
import { type PlannedStep, usualTokens } from "../engine/budget/estimate.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import { definePhase, type Phase } from "../engine/run/phase.ts";
import { bestFirst } from "../kit/best-first.ts";
import { chairStep } from "../kit/chair.ts";
import { competitorsIn } from "../kit/cross-read.ts";
import type { Filled } from "../kit/fields.ts";
import { type Instructions, instructionTokens, resolveInstructions } from "../kit/instructions.ts";
import { isSmallSeat, modelHeard } from "../kit/small-seats.ts";
import { answerTokens, startFromBest, writeAnswer } from "../kit/write-answer.ts";
import type { Case } from "../setup/panel.ts";
import { blocsIn } from "../verdict/backers.ts";
import type { Opinion } from "../verdict/opinion.ts";
import { opinions } from "./opinions.ts";
import { reviewTokens } from "./peer-review.ts";

/** The chair's reading of the answers. The vote and the dissent are counted in code, not here. */
export interface Analysis {
  agreed: string[];
  contradictions: { topic: string; sides: { seats: string[]; claim: string }[] }[];
  /** What only one member saw. */
  insights: { seat: string; insight: string }[];
  /** What nobody covered. */
  gaps: string[];
}

/** What `synthesis` returns. */
export interface Synthesis {
  answer: string;
  /** The seat whose conclusion the answer shares, if any. */
  adopts: string | null;
  /** Whether the answer is that seat's, word for word. */
  kept: boolean;
  /** Null if the chair gave none, as when it kept an answer. */
  analysis: Analysis | null;
}

const fields = (labels: string[]) => {
  const label = z.enum(labels);
  const point = z.string();
  const sides = z.array(z.object({ panelists: z.array(label), claim: point }));
  const analysis = z.object({
    agreed: z.array(point).describe("Points that all agree on"),
    contradictions: z.array(z.object({ topic: point, sides })),
    insights: z.array(z.object({ panelist: label, insight: point })).describe("What only one saw"),
    gaps: z.array(point).describe("What matters and nobody covered"),
  });
  // A faulty analysis is dropped, since it is not worth a second call.
  return {
    analysis: analysis.optional().catch(undefined).describe("Only if you wrote an answer. A list may be empty"),
  };
};

const standard = `You are the chair. The panelists' answers to the request are above, and you give the person who asked the best answer that they allow. ${startFromBest}`;
const asAgreed = "All the panelists reach the same result, which is settled: your answer keeps to it.";

/**
 * The chair reads the answers and whatever earlier phases entered, and keeps the best answer or improves it. Where only
 * small models could chair, the count chooses the answer, since they spoil more answers than they mend.
 */
export function synthesis(
  options: { instructions?: Instructions } = {},
): Phase<"synthesis", Synthesis, { opinions: Opinion[] }> {
  checkKeys("synthesis()", options, ["instructions"]);
  const { instructions } = options;
  return definePhase("synthesis", { needs: [opinions], estimate, instructions, does: ["answer"] }, async (ctx) => {
    const answers = ctx.phases.opinions;
    const [first] = answers;
    const isSettled = ctx.conclusion.settled && !ctx.exhibits.length;
    if (first && isSettled && answers.every(({ output = null }) => sameAnswer(output, first.output ?? null)))
      return keep(ctx, first);
    const counted = instructions === undefined && chosenByCount(ctx, answers);
    if (counted) return keep(ctx, counted);

    const written = await writeAnswer(ctx, {
      answers,
      instructions: resolveInstructions(standard, instructions),
      fields,
      ...(isSettled && { count: asAgreed }),
    });
    const { answer, adopts, kept } = written;
    return { answer, adopts, kept, analysis: withSeats(ctx, written.fields) };
  });
}

/** The leading answer, if only small models could chair, the answers have been compared, and there is nothing else to read. */
function chosenByCount(ctx: PhaseContext, answers: readonly Opinion[]): Opinion | undefined {
  const facts = ctx.conclusion;
  const seats = answers.map(({ seat }) => seat);
  const hasChair = ctx.chair || ctx.members.some((member) => seats.includes(member.id) && !isSmallSeat(ctx, member));
  if (hasChair || !facts.blocs || ctx.exhibits.some(({ kind }) => kind !== "review")) return undefined;
  const usable = answers.filter(({ output }) => !ctx.output || output !== undefined).map(({ seat }) => seat);
  const [best] = bestFirst(facts, blocsIn(facts, ctx.output), usable);
  return answers.find(({ seat }) => seat === best);
}

/** Concludes with one answer as it stands. */
function keep(ctx: PhaseContext, { seat, text: answer, output }: Opinion): Synthesis {
  const member = ctx.members.find(({ id }) => id === seat);
  const model = member ? modelHeard(ctx, member).id : seat;
  ctx.conclude({ answer, adopts: seat, author: { seat, model }, ...(ctx.output && { output }) });
  return { answer, adopts: seat, kept: true, analysis: null };
}

function estimate(setup: Case): PlannedStep[] {
  return [chairStep(setup, 3 * instructionTokens + competitorsIn(setup) * (usualTokens + reviewTokens), answerTokens)];
}

function withSeats(ctx: PhaseContext, { analysis }: Filled<ReturnType<typeof fields>>): Analysis | null {
  if (!analysis) return null;
  return {
    ...analysis,
    contradictions: analysis.contradictions
      .filter(({ sides }) => sides.length > 1)
      .map(({ topic, sides }) => ({
        topic,
        sides: sides.map(({ panelists, claim }) => ({ seats: [...new Set(panelists)].map(ctx.seatOf), claim })),
      })),
    insights: analysis.insights.map(({ panelist, insight }) => ({ seat: ctx.seatOf(panelist), insight })),
  };
}
