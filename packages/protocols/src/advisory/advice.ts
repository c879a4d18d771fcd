import {
  type Case,
  definePhase,
  type Instructions,
  instructionTokens,
  type Opinion,
  opinions,
  type Phase,
  type PlannedStep,
  resolveInstructions,
  usualTokens,
} from "@enbanc/core";
import { z } from "zod";
import { text } from "../phases/fields.ts";
import { heldIn } from "../phases/held.ts";
import { competitorsIn, writtenOut } from "../phases/stated-opinions.ts";
import { concludeResult, verdictForm, verdictStep, writeVerdict } from "../phases/write-verdict.ts";
import { reviewTokens } from "./advisory-review.ts";

/** An advisory council's `verdict.output`. */
export interface AdvisoryResult {
  /** The same text as `verdict.answer`. */
  synthesis: string;
  recommendation: string;
  reasons: string[];
  objections: string[];
  /** The chair's own word. `verdict.confidence` is counted. */
  confidence: "high" | "medium" | "low";
  nextAction: string;
  /** The advisers in tiers, best first. */
  ranking: string[][];
  /** Every adviser reached one conclusion, which may mean a shared blind spot as well as a clear case. */
  allAlike: boolean;
}

const form = verdictForm(() => ({
  recommendation: text.describe("What to do, in one direct sentence"),
  reasons: z.array(text).min(1).max(4),
  objections: z.array(text).max(3).describe("The strongest objections to it"),
  confidence: z.enum(["high", "medium", "low"]),
  nextAction: text.describe("The one thing to do first"),
}));

const standard =
  "You are the chair. From the advice and the reviews above, write one synthesis for the person who must decide, as any artefact that they asked for. Open with one clear recommendation, then explain it. Settle the disagreements that several reviews repeat, and keep the ideas that they say must survive.";

/** The chair reads the opinions, the reviews and the ranking, and makes one recommendation. */
export function advice({
  instructions,
}: {
  instructions?: Instructions;
} = {}): Phase<"advice", AdvisoryResult, { opinions: Opinion[] }> {
  const estimate = (setup: Case): PlannedStep[] => [
    verdictStep(setup, 2 * instructionTokens + competitorsIn(setup) * (usualTokens + 0.6 * reviewTokens)),
  ];
  return definePhase("advice", { needs: [opinions], estimate }, async (ctx) => {
    const { opinions } = ctx.phases;
    const { ranking = [], consensus } = ctx.conclusion;
    const allAlike = consensus?.type === "unanimous";
    const message = `All ${consensus?.blocs.flat().length} advisers said the same thing, despite their roles. The case may be clear, or they may share a blind spot.`;
    if (allAlike) ctx.caveat({ code: "all-alike", message });

    const {
      answer,
      adopts: _,
      ...written
    } = await writeVerdict(ctx, {
      form,
      held: opinions.map(heldIn),
      file: opinions.map((opinion) => ctx.blind(opinion.seat, writtenOut(opinion))),
      instructions: resolveInstructions(standard, instructions),
    });
    return concludeResult(ctx, { synthesis: answer, ...written, ranking, allAlike });
  });
}
