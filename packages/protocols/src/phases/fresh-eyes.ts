import {
  type Case,
  definePhase,
  type Exhibit,
  freshSeat,
  type Instructions,
  instructionTokens,
  type Phase,
  type PhaseContext,
  type PlannedStep,
  positionOf,
  type Reply,
  resolveInstructions,
  type Seat,
} from "@enbanc/core";
import { z } from "zod";
import type { BenchOutcome } from "./bench.ts";
import { byDistance, freshEyesPool } from "./draw.ts";
import { text, withOutput } from "./fields.ts";
import { optionsFor, type PerCase } from "./per-case.ts";
import { fromJudge } from "./wording.ts";
import { answerField, verdictTokens } from "./write-verdict.ts";

/** What `freshEyes` returns. */
export interface FreshEyes {
  /** One reading, or two if the answer was revised. Empty if nobody could read it. */
  readings: { seat: string; model: string; objection: "none" | "minor" | "serious"; finding: string }[];
  revised: boolean;
  /** Whether a serious objection still stands. */
  stands: boolean;
}

/** The options of `freshEyes`. */
export interface FreshEyesOptions {
  instructions?: Instructions;
  /** What the answer's author is told after a serious objection. */
  revisionInstructions?: Instructions;
  skip?: boolean;
}

const form = z.object({
  finding: text.describe("Its worst fault, or that you found none, in a few sentences"),
  objection: z.enum(["none", "minor", "serious"]),
});
const revisionForm = z.object({ answer: answerField });

const standard =
  'Above is a proposed answer to the question. Check it as its first user would. Your objection is "serious" only if the answer is wrong, unsafe or misses what was asked.';
const onObjection =
  "An outside reader objects to your answer, above. Write the whole answer again: mend what the objection gets right, and keep the rest. Do not mention the objection.";

const tokens = 300;
const mostReaders = 2;

/**
 * A model that took no part reads only the task and the answer. A serious objection gets one revision, and makes the
 * verdict contested if it stands. Null when skipped.
 */
export function freshEyes(options: PerCase<FreshEyesOptions> = {}): Phase<"freshEyes", FreshEyes | null> {
  const estimate = (setup: Case): PlannedStep[] => {
    if (optionsFor(options, setup).skip) return [];
    return [{ seats: readersFor(setup, []).slice(0, 1), reads: instructionTokens + verdictTokens, writes: tokens }];
  };

  return definePhase("freshEyes", { estimate }, async (ctx) => {
    const { instructions, revisionInstructions, skip } = optionsFor(options, ctx);
    const { answer, output } = ctx.conclusion;
    if (skip || answer === undefined) return null;
    const involved = involvedIn(ctx);
    const read = async (draft: Draft, round: number, seats: Seat[]): Promise<Reply<Objection> | undefined> => {
      const query = {
        instructions: resolveInstructions(standard, instructions),
        exhibits: [shown(ctx, draft)],
        schema: form,
        tokens,
      };
      for (const seat of seats) {
        const outcome = await ctx.ask(seat, { ...query, round });
        if (outcome.ok) return outcome;
      }
    };

    const first = await read({ answer, output }, 1, readersFor(ctx, involved).slice(0, mostReaders));
    if (!first) return { readings: [], revised: false, stands: false };
    if (involved.includes(first.model)) {
      const message = `${first.model} gave the fresh eyes from a new seat, but had already taken part.`;
      ctx.caveat({ code: "judge-shares-model", seat: first.seat.id, message });
    }
    const isSerious = first.value.objection === "serious";
    const revision = isSerious && (await revise(ctx, { answer, output }, first, revisionInstructions));
    const second = revision ? await read(revision, 2, [first.seat]) : undefined;

    const { seat, value } = second ?? first;
    const stands = value.objection === "serious";
    const message = `A reader who took no part still objects: ${value.finding}`;
    if (stands) ctx.caveat({ code: "fresh-eyes-objects", seat: seat.id, message }, "contested");
    const readings = [first, ...(second ? [second] : [])].map(({ seat, model, value }) => ({
      seat: seat.id,
      model,
      ...value,
    }));
    return { readings, revised: !!revision, stands };
  });
}

type Objection = z.infer<typeof form>;
type Draft = { answer: string; output?: unknown };

function shown(ctx: PhaseContext, { answer, output }: Draft): Exhibit {
  const author = ctx.conclusion.author ?? { seat: "chair", model: "" };
  const { position } = positionOf({ seat: author.seat, text: answer, output: ctx.output && output });
  return fromJudge(ctx, author, "The answer", position);
}

/** If the author cannot revise, the answer stays as it was: an objection must not cost the verdict. */
async function revise(
  ctx: PhaseContext,
  draft: Draft,
  { seat, model, value }: Reply<Objection>,
  instructions: Instructions | undefined,
): Promise<Draft | undefined> {
  const { author } = ctx.conclusion;
  const wrote = ctx.members.find((member) => [member.model.id, member.fallback?.id].includes(author?.model));
  const writer =
    ctx.chair && (!wrote || author?.seat === ctx.chair.id)
      ? ctx.chair
      : freshSeat(author?.seat ?? "chair", wrote ?? (ctx.members[0] as Seat));
  const outcome = await ctx.ask(writer, {
    instructions: resolveInstructions(onObjection, instructions),
    exhibits: [shown(ctx, draft), fromJudge(ctx, { seat: seat.id, model }, "The objection", value.finding)],
    schema: withOutput<Draft>(ctx, revisionForm),
    prose: ctx.output ? undefined : (answer) => ({ answer }),
    step: "revise",
    tokens: verdictTokens,
    final: true,
  });
  if (!outcome.ok) return undefined;
  ctx.conclude({ ...outcome.value, author: { seat: writer.id, model: outcome.model } });
  return outcome.value;
}

/** The models that argued, judged or wrote. */
function involvedIn(ctx: PhaseContext): string[] {
  const { drawn = [], hearings = [] } = (ctx.phases as { bench?: BenchOutcome }).bench ?? {};
  const others = [...drawn, ...hearings.flatMap(({ judgments }) => judgments), ctx.conclusion.author];
  return [...ctx.members.map(({ model }) => model.id), ...others.flatMap((other) => other?.model ?? [])];
}

/** Those named for it, then any model that took no part, and last the others, each in a new seat. */
function readersFor(setup: Case, involved: readonly string[]): Seat[] {
  const { [freshEyesPool]: named = [], ...pools } = setup.bench.pools;
  const tookPart = ({ model }: Seat): number => Number(involved.includes(model.id));
  const others = byDistance(setup, [...Object.values(pools).flat(), ...setup.members])
    .sort((a, b) => tookPart(a) - tookPart(b))
    .map((seat, index) => freshSeat(index ? `fresh-eyes#${index + 1}` : "fresh-eyes", seat));
  return [...named, ...others];
}
