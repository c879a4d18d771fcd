import {
  adoptedSeat,
  askChair,
  type Case,
  chairStep,
  countedSoFar,
  type Effort,
  type Exhibit,
  type PhaseContext,
  type PlannedStep,
  perLabels,
  restoreNames,
  type Seat,
  sealedSeat,
  squareWithVote,
} from "@enbanc/core";
import { z } from "zod";
import { byDistance, poolsOf } from "./draw.ts";
import { text, withOutput } from "./fields.ts";
import { noteSharedModels } from "./hear-judges.ts";
import { type Held, spelledOut } from "./held.ts";

export const answerField = text.describe("The whole answer for the person who asked, in Markdown");

export type VerdictForm<Shape extends z.ZodRawShape> = (labels: string[], members?: string[]) => z.ZodObject<Shape>;

/**
 * The writer's form: the answer first, so that it streams, then whose conclusion it shares, then your fields. The
 * sealed answer is in no bloc, so where it competes the writer also names an ally among the `members`.
 */
export function verdictForm<Shape extends z.ZodRawShape>(fields: (labels: string[]) => Shape): VerdictForm<Shape> {
  return perLabels(
    (labels: string[], members: string[] = []) =>
      z.object({
        answer: answerField,
        adopts: z
          .enum(labels)
          .nullable()
          .describe("Any one panelist who reached your conclusion. Null only if you reject them all"),
        ...(members.length > 0 && { ally: z.enum(members).nullable().describe("The same, among these only") }),
        ...fields(labels),
      }) as unknown as z.ZodObject<Shape>,
  );
}

export interface VerdictOptions<Shape extends z.ZodRawShape> {
  form: VerdictForm<Shape>;
  /** What every competitor holds. */
  held: readonly Held[];
  /** One exhibit for each competitor that the writer may draw on. It reads them best first. */
  file: readonly Exhibit[];
  /** The seats in tiers, best first, and the count in words. By default, from what earlier phases concluded. */
  order?: string[][];
  counted?: string[];
  instructions: string;
  effort?: Effort;
  /** Whether the writer is a judge: with no chair named, one from the bench. */
  judged?: boolean;
  /** Called before the answer is set against the count, for a writer that makes the count itself. */
  onWritten?: (fields: z.infer<z.ZodObject<Shape>>) => void;
}

type Written<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>> & { answer: string; adopts: string | null };

const unseen =
  "The person who asked has not seen this material, so the answer must not mention the panel or its panelists.";
export const verdictTokens = 625;

/** Has the chair or a judge write the answer from the file and `ctx.exhibits`, and concludes with it. */
export async function writeVerdict<Shape extends z.ZodRawShape>(
  ctx: PhaseContext,
  {
    form,
    held,
    file,
    order,
    counted = countedSoFar(ctx),
    instructions,
    effort,
    judged,
    onWritten,
  }: VerdictOptions<Shape>,
): Promise<Written<Shape>> {
  const labels = file.flatMap(({ label }) => label ?? []).sort();
  const members = labels.filter((label) => ctx.seatOf(label) !== sealedSeat);
  const fields = form(labels, members.length < labels.length ? members : []);
  const { ranking, consensus } = ctx.conclusion;
  const tiers = order ?? ranking ?? consensus?.blocs ?? [];
  const tierOf = ({ label = "" }: Exhibit): number =>
    [...tiers, [ctx.seatOf(label)]].findIndex((tier) => tier.includes(ctx.seatOf(label)));

  const { model, value } = await askChair(
    ctx,
    held.map(({ seat }) => seat),
    {
      exhibits: [...ctx.shuffle("order", file).sort((a, b) => tierOf(a) - tierOf(b)), ...ctx.exhibits],
      instructions: [...counted, instructions, unseen].join("\n"),
      schema: withOutput<Written<Shape> & { ally?: string | null; output?: unknown }>(ctx, fields),
      tokens: verdictTokens,
      effort,
    },
    judged ? judgesOf(ctx) : undefined,
  );
  if (judged) noteSharedModels(ctx, [{ model }]);
  const { output, ally, ...written } = value;
  ctx.conclude({ answer: value.answer, ...(ctx.output && { output }) });
  onWritten?.(value);

  const opinions = held.map(({ seat, position, output }) => ({ seat, text: position, output }));
  const adopts = adoptedSeat(ctx, value, opinions) ?? null;
  squareWithVote(ctx, adopts !== sealedSeat ? adopts : ally ? ctx.seatOf(ally) : null, held.map(spelledOut));
  return { ...(written as typeof value), adopts };
}

/**
 * Makes a preset's own result the verdict's output, unless the caller asked for another with `.output()`. It is the
 * finished record, so seats take the place of aliases in all but the answer.
 */
export function concludeResult<Result>(ctx: PhaseContext, blind: Result): Result {
  const seats = [...ctx.members.map(({ id }) => id), ...(ctx.task.sealed === undefined ? [] : [sealedSeat])];
  const names = Object.fromEntries(seats.map((seat) => [ctx.alias(seat), seat]));
  const { answer } = ctx.conclusion;
  const result: Result = JSON.parse(JSON.stringify(blind), (_, value) =>
    typeof value === "string" && value !== answer ? restoreNames(value, names) : value,
  );
  if (!ctx.output) ctx.conclude({ output: result });
  return result;
}

function judgesOf(setup: Case): Seat[] {
  const judges = Object.values(poolsOf(setup)).flat();
  return [...(setup.chair ? [setup.chair] : []), ...byDistance(setup, judges)];
}

/** The call of `writeVerdict`, for an estimate. */
export function verdictStep(setup: Case, reads: number, judged = false): PlannedStep {
  return chairStep(judged ? { ...setup, chair: judgesOf(setup)[0] } : setup, reads, verdictTokens);
}
