import {
  type Case,
  definePhase,
  type Instructions,
  instructionTokens,
  type Opinion,
  opinions,
  type Phase,
  type PhaseContext,
  type PlannedStep,
  pickField,
  resolveInstructions,
  usualTokens,
  votesOf,
} from "@enbanc/core";
import { z } from "zod";
import { type BenchOutcome, judgmentTokens } from "./bench.ts";
import { caseFile } from "./case-file.ts";
import { argumentShare } from "./challenges.ts";
import { debateSoFar } from "./debate-state.ts";
import { drawBench, type Ranks } from "./draw.ts";
import { text, textOrNull } from "./fields.ts";
import { blocsOf, concludeStanding } from "./held.ts";
import { optionsFor, type PerCase } from "./per-case.ts";
import { competitorsIn } from "./stated-opinions.ts";
import { verdictForm, verdictStep, writeVerdict } from "./write-verdict.ts";

/** What `ruling` returns. */
export interface Ruling {
  /** The deliverable. */
  answer: string;
  /** The seat whose conclusion it shares, if any. */
  adopts: string | null;
  /** The chair's statement of the prevailing position. */
  majority: string;
  /** The chair's statement of the case against it. The verdict's `dissent` has the holders' own words. */
  minority: string | null;
  differences: string[];
}

/** The options of `ruling`. */
export interface RulingOptions {
  instructions?: Instructions;
  /** What the deliverable must be, such as "complete, working code". */
  deliverable?: string;
  /** The bench whose reasons it will read, for estimates. */
  judges?: Ranks;
}

const fields = {
  majority: text.describe("The prevailing position and its main reason, in a sentence or two"),
  minority: textOrNull.describe("The best case against it that anyone made, or null"),
  differences: z.array(text).max(4).describe("Where the answers differ in substance"),
};
const form = verdictForm(() => fields);
/** Where nobody has compared the answers, the chair does. */
const comparingForm = verdictForm((labels) => ({ ...fields, ...pickField(labels) }));

const standard =
  "You are the chair. Write the final deliverable, whole and ready to use, in any format that the question asks for. Keep what is right, and drop what was conceded or found false.";

const directions = {
  accept: "The judges accept the first-ranked answer: deliver it, mending only the faults that they found.",
  synthesise: "The judges want a synthesis: start from the first-ranked, and add the best of the others.",
  remand: "The judges accept none as it stands: meet their concerns where you can, and say what remains open.",
};

/** The chair writes the deliverable, with the majority and minority positions. It follows the bench, if one sat. */
export function ruling(options: PerCase<RulingOptions> = {}): Phase<"ruling", Ruling, { opinions: Opinion[] }> {
  const estimate = (setup: Case): PlannedStep[] => {
    const judges = drawBench(setup, optionsFor(options, setup).judges ?? {}).sitting.length;
    const briefs = competitorsIn(setup) * usualTokens * argumentShare;
    return [verdictStep(setup, 1.5 * instructionTokens + briefs + 0.8 * judges * judgmentTokens)];
  };

  return definePhase("ruling", { needs: [opinions], estimate }, async (ctx) => {
    const { instructions, deliverable } = optionsFor(options, ctx);
    const state = debateSoFar(ctx);
    const decision = decisionOf(ctx);
    const accepted = decision === "accept" ? ctx.conclusion.ranking?.[0]?.[0] : undefined;
    const compares = !ctx.conclusion.consensus && state.positions.length > 1 && !ctx.output?.agreeOn;
    const { answer, adopts, majority, minority, differences } = await writeVerdict(ctx, {
      form: compares ? (comparingForm as unknown as typeof form) : form,
      held: state.positions,
      file: caseFile(ctx, ctx.phases.opinions, state, decision ? "digest" : "whole", accepted),
      instructions: [
        decision ? directions[decision] : "Merge the answers above into one.",
        resolveInstructions(standard, instructions),
        ...(deliverable ? [`The deliverable is ${deliverable}.`] : []),
      ].join(" "),
      onWritten(written) {
        const { picks } = written as { picks?: Record<string, string> };
        if (picks) concludeStanding(ctx, state.positions, blocsOf(ctx, state.positions, votesOf(picks, ctx.seatOf)));
      },
    });
    return { answer, adopts, majority, minority, differences };
  });
}

function decisionOf(ctx: PhaseContext): keyof typeof directions | undefined {
  return (ctx.phases as { bench?: BenchOutcome }).bench?.hearings.at(-1)?.decision;
}
