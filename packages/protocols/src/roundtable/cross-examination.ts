import {
  type Case,
  definePhase,
  type Instructions,
  type Opinion,
  opinions,
  type Phase,
  type PlannedStep,
  resolveInstructions,
} from "@enbanc/core";
import { z } from "zod";
import { type Challenges, challengeTokens, raiseChallenges } from "../phases/challenges.ts";
import { crossReadStep, readingForm } from "../phases/cross-read.ts";
import { text } from "../phases/fields.ts";
import { checkRivals } from "../phases/stated-opinions.ts";
import { titleOf } from "../phases/wording.ts";

/** A point made about one seat's answer. */
export interface Point {
  seat: string;
  point: string;
}

/** What `crossExamination` returns. */
export interface CrossExamination extends Challenges {
  examinations: { seat: string; agree: Point; dispute: Point; refine: Point }[];
}

type Aimed = { panelist: string; point: string };

const form = readingForm((labels) => {
  const point = (asked: string): z.ZodType<Aimed> =>
    z.object({ panelist: z.enum(labels), point: text.describe(`In full sentences: ${asked}`) });
  return {
    agree: point("a claim of theirs that is right, and why"),
    dispute: point("a claim of theirs that is wrong or unproven, and why"),
    refine: point("how one of their claims could be improved"),
  };
});

const standard =
  "Other analysts answered the question, above. Cross-examine them. Agree with one claim, dispute one and refine one: those that matter most to the conclusion.";

/** `challenges` in which each member agrees with one point, disputes one and refines one. The last two need answers. */
export function crossExamination({
  instructions,
}: {
  instructions?: Instructions;
} = {}): Phase<"challenges", CrossExamination, { opinions: Opinion[] }> {
  const estimate = (setup: Case): PlannedStep[] => [crossReadStep(setup, challengeTokens)];
  return definePhase("challenges", { overlaps: opinions, check: checkRivals, estimate }, async (ctx) => {
    const { readings, ...raised } = await raiseChallenges(
      ctx,
      { form, instructions: resolveInstructions(standard, instructions), tokens: challengeTokens },
      ({ dispute, refine }, label) =>
        [dispute, refine].map(({ panelist, point }) => (panelist === label ? point : undefined)),
    );
    const named = ({ panelist, point }: Aimed): Point => ({
      seat: ctx.seatOf(panelist),
      point,
    });
    const examinations = readings.map(({ seat, value: { agree, dispute, refine } }) => ({
      seat,
      agree: named(agree),
      dispute: named(dispute),
      refine: named(refine),
    }));
    const agreed = ctx
      .shuffle("order", examinations)
      .map(({ seat, agree }) => `With ${titleOf(ctx, agree.seat)}: ${ctx.blind(seat, agree.point).text}`);
    if (agreed.length) ctx.enter({ title: "Points that others agreed with", text: agreed.join("\n") });
    return { ...raised, examinations };
  });
}
