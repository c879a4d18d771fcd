import { z } from "zod";
import { canonicalJson } from "../consensus/index.ts";
import type { PlannedStep } from "../engine/budget/estimate.ts";
import { usualTokens } from "../engine/budget/estimate.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import { definePhase, type Phase } from "../engine/run/phase.ts";
import { objectOf, type Schema } from "../reply/schema.ts";
import type { Case } from "../setup/panel.ts";
import { sealedSeat } from "../setup/seat.ts";
import type { Position } from "../verdict/verdict.ts";
import { askChair, chairStep } from "./chair.ts";
import { type Instructions, instructionTokens, resolveInstructions } from "./instructions.ts";
import { type Opinion, opinions, positionOf } from "./opinions.ts";
import { reviewTokens } from "./peer-review.ts";
import { perLabels } from "./per-labels.ts";
import { standing } from "./standing.ts";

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
  /** The seat whose conclusion the chair says it adopted, if any. */
  adopts: string | null;
  /** Null if the chair wrote only prose. */
  analysis: Analysis | null;
}

/** A grammar keeps a small model's lists short, although a longer one is still valid. */
const few = <Item extends z.ZodType>(item: Item, maxItems = 3): z.ZodArray<Item> => z.array(item).meta({ maxItems });

const fieldsFor = perLabels((labels: string[]) => {
  const label = z.enum(labels);
  const point = z.string();
  const sides = few(z.object({ panelists: few(label, labels.length), claim: point }));
  return {
    // First, so that a weak chair has somewhere to name its favourite other than the answer.
    adopts: label.nullable().describe("The panelist whose conclusion you share, or null"),
    answer: z.string().trim().min(1).describe("Your whole reply to the question, conclusion first, in Markdown"),
    analysis: z.object({
      agreed: few(point).describe("Points that all agree on"),
      contradictions: few(z.object({ topic: point, sides })),
      insights: few(z.object({ panelist: label, insight: point })).describe("What only one saw"),
      gaps: few(point).describe("What matters and nobody covered"),
    }),
  };
});
const untypedForm = perLabels((labels: string[]) => z.object(fieldsFor(labels)));
type Form = Pick<z.infer<ReturnType<typeof untypedForm>>, "answer"> &
  Partial<z.infer<ReturnType<typeof untypedForm>>> & { output?: unknown };

const standard = [
  "You are the chair. From the material above, write your own reply to the question, in any format that it asks for.",
  "Give the conclusion, then the reasons. Keep what is right, drop what the reviews refute, and say where the answer is uncertain.",
  "The person who asked has not seen this material, so the answer must not mention the panel or its panelists.",
  "In the analysis, an item is one short sentence, and a list may be empty.",
].join(" ");

const tokens = 700;

/** The chair reads the answers and whatever earlier phases entered, all blind, and writes the answer. */
export function synthesis({
  instructions,
}: {
  instructions?: Instructions;
} = {}): Phase<"synthesis", Synthesis, { opinions: Opinion[] }> {
  return definePhase("synthesis", { needs: [opinions], estimate }, async (ctx) => {
    const answers = ctx.shuffle("order", ctx.phases.opinions);
    const labels = answers.map(({ seat }) => ctx.alias(seat)).sort();
    const schema: Schema<Form> = ctx.output
      ? objectOf({ ...fieldsFor(labels), output: ctx.output.schema })
      : untypedForm(labels);
    const { value } = await askChair<Form>(
      ctx,
      ctx.phases.opinions.map(({ seat }) => seat),
      {
        exhibits: [...answers.map((opinion) => ctx.blind(opinion.seat, positionOf(opinion).position)), ...ctx.exhibits],
        instructions: [...countedSoFar(ctx), resolveInstructions(standard, instructions)].join("\n"),
        schema,
        prose: ctx.output ? undefined : (text) => ({ answer: text }),
        tokens,
      },
    );

    const adopts = adoptedSeat(ctx, value, ctx.phases.opinions);
    ctx.conclude({ answer: value.answer, ...(ctx.output && { output: value.output }) });
    if (!value.analysis)
      ctx.caveat({
        code: "no-analysis",
        message: "The chair wrote the answer without comparing the opinions point by point.",
      });
    if (adopts !== undefined) squareWithVote(ctx, adopts, ctx.phases.opinions.map(positionOf));
    return {
      answer: value.answer,
      adopts: adopts ?? null,
      analysis: value.analysis ? withSeats(ctx, value.analysis) : null,
    };
  });
}

type Context = PhaseContext<{ opinions: Opinion[] }>;

function estimate(setup: Case): PlannedStep[] {
  return [chairStep(setup, 2 * instructionTokens + setup.members.length * (usualTokens + reviewTokens), tokens)];
}

/** The ranking and the blocs, by label, for a reader that must not recount them. */
export function countedSoFar(ctx: PhaseContext): string[] {
  const { ranking = [], consensus } = ctx.conclusion;
  const list = (groups: string[][], within: string, between: string): string =>
    groups.map((group) => group.map(ctx.alias).join(within)).join(between);
  return [
    ...(ranking.length ? [`The reviewers ranked the panelists: ${list(ranking, " = ", " > ")}.`] : []),
    ...(consensus ? [`Grouped by conclusion, they are: (${list(consensus.blocs, ", ", "), (")}).`] : []),
  ];
}

/** Where outputs compare, code decides whom the chair sided with. Undefined when there is no telling. */
export function adoptedSeat(
  ctx: PhaseContext,
  { adopts, output }: { adopts?: string | null; output?: unknown },
  opinions: readonly Opinion[],
): string | null | undefined {
  const agreeOn = ctx.output?.agreeOn;
  if (!agreeOn) return adopts ? ctx.seatOf(adopts) : adopts;
  const keyOf = (typed: unknown): string => canonicalJson(agreeOn(typed as never));
  const ally = opinions.find((opinion) => opinion.seat !== sealedSeat && keyOf(opinion.output) === keyOf(output));
  return ally?.seat ?? null;
}

/** The count must not lend its weight to an answer that went against it. */
export function squareWithVote(ctx: PhaseContext, adopts: string | null, held: readonly Position[]): void {
  const { consensus, confidence } = ctx.conclusion;
  if (!consensus || adopts === sealedSeat) return;
  const [largest = []] = consensus.blocs;
  const adopted = consensus.blocs.find((bloc) => adopts !== null && bloc.includes(adopts)) ?? [];
  const seated = ctx.members.length;
  if (adopted.length === largest.length) {
    const blocs = [adopted, ...consensus.blocs.filter((bloc) => bloc !== adopted)];
    const positions = held.filter(({ seat }) => seat !== sealedSeat);
    ctx.conclude({ consensus: { ...consensus, blocs }, dissent: standing({ blocs, positions, seated }).dissent });
    return;
  }
  const counts = `${adopted.length} of ${consensus.blocs.flat().length} members, not the ${largest.length} in the largest bloc`;
  ctx.caveat({ code: "overruled", message: `The chair's answer sides with ${counts}.` });
  ctx.conclude({
    confidence: { value: Math.min(adopted.length / seated, confidence?.value ?? 1), basis: "agreement" },
  });
}

function withSeats(ctx: Context, { contradictions, insights, ...rest }: NonNullable<Form["analysis"]>): Analysis {
  return {
    ...rest,
    contradictions: contradictions
      .filter(({ sides }) => sides.length > 1)
      .map(({ topic, sides }) => ({
        topic,
        sides: sides.map(({ panelists, claim }) => ({ seats: [...new Set(panelists)].map(ctx.seatOf), claim })),
      })),
    insights: insights.map(({ panelist, insight }) => ({ seat: ctx.seatOf(panelist), insight })),
  };
}
