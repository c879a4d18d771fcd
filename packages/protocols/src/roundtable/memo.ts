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
  sealedSeat,
  usualTokens,
} from "@enbanc/core";
import { z } from "zod";
import { caseFile } from "../phases/case-file.ts";
import { challengeTokens } from "../phases/challenges.ts";
import { debateSoFar } from "../phases/debate-state.ts";
import { turnTokens } from "../phases/debate-turn.ts";
import { text } from "../phases/fields.ts";
import { competitorsIn } from "../phases/stated-opinions.ts";
import { sections } from "../phases/wording.ts";
import { concludeResult, verdictForm, verdictStep, writeVerdict } from "../phases/write-verdict.ts";

/** A roundtable's `verdict.output`. */
export interface Memo {
  consensus: string;
  /** `winner` is a seat, or null where neither side won. */
  disagreements: { topic: string; winner: string | null; why: string }[];
  actions: string[];
  /** What only one or two saw. */
  insight: { seats: string[]; insight: string } | null;
  /** The judge's own word, out of 10. `verdict.confidence` is counted. */
  confidence: number;
  /** How many of the seated members gave an answer. */
  responded: number;
  seated: number;
}

const form = verdictForm((labels) => {
  const label = z.enum(labels);
  return {
    consensus: text.describe("What they agree on, in full sentences"),
    disagreements: z
      .array(z.object({ topic: text, why: text.describe("Why that side won"), winner: label.nullable() }))
      .max(4),
    actions: z.array(text).length(3).describe("Three things to do next"),
    insight: z
      .object({ panelists: z.array(label).min(1).max(2), insight: text })
      .nullable()
      .describe("What only one or two saw, or null"),
    confidence: z.int().min(1).max(10),
  };
});

const standard =
  "You are the judge, and gave no answer yourself. From the discussion above, write the final answer and your memo. Decide each disagreement by the better argument, not by how many held it.";

/** A judge reads the whole discussion, and writes the answer and a memo. */
export function memo({
  instructions,
  rounds = 1,
}: {
  instructions?: Instructions;
  /** How many rounds of debate come before it, for estimates. */
  rounds?: number;
} = {}): Phase<"memo", Memo, { opinions: Opinion[] }> {
  const estimate = (setup: Case): PlannedStep[] => {
    const each = usualTokens + 0.7 * challengeTokens + (rounds ? 0.7 * turnTokens : 0);
    return [verdictStep(setup, 2 * instructionTokens + competitorsIn(setup) * each, true)];
  };
  return definePhase("memo", { needs: [opinions], estimate }, async (ctx) => {
    const state = debateSoFar(ctx);
    const file = caseFile(ctx, ctx.phases.opinions, state).map((exhibit, index) => {
      const turn = state.rounds.at(-1)?.turns.find(({ seat }) => seat === state.positions[index]?.seat);
      const heading = `Why it ${turn?.moved ? "changed" : "kept"} its position`;
      return {
        ...exhibit,
        text: sections(exhibit.text, { [heading]: turn && ctx.blind(turn.seat, turn.reason).text }),
      };
    });
    const { consensus, disagreements, actions, insight, confidence } = await writeVerdict(ctx, {
      form,
      held: state.positions,
      file,
      instructions: resolveInstructions(standard, instructions),
      judged: true,
    });
    return concludeResult(ctx, {
      consensus,
      disagreements: disagreements.map(({ topic, winner, why }) => ({
        topic,
        winner: winner && ctx.seatOf(winner),
        why,
      })),
      actions,
      insight: insight && { seats: [...new Set(insight.panelists)].map(ctx.seatOf), insight: insight.insight },
      confidence,
      responded: state.positions.filter(({ seat }) => seat !== sealedSeat).length,
      seated: ctx.members.length,
    });
  });
}
