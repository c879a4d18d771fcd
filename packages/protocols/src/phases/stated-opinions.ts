import {
  type Case,
  definePhase,
  type Effort,
  firstOpinions,
  instructionTokens,
  type Opinion,
  type Phase,
  type PlannedStep,
  SetupError,
  sealedSeat,
  usualTokens,
} from "@enbanc/core";
import type { z } from "zod";
import { withOutput } from "./fields.ts";
import { blocsOf, concludeStanding, heldIn, spelledOut } from "./held.ts";
import { optionsFor, type PerCase } from "./per-case.ts";
import { sections } from "./wording.ts";

/** An opinion that was given on a form. Its `text` is the whole form, written out. */
export interface StatedOpinion<Details = unknown> extends Opinion {
  /** Its conclusion. This is what the verdict's dissent quotes. */
  position: string;
  /** Its text without its doubts about itself, so that rivals must find their own. */
  argument: string;
  /** The form's fields. Null for the sealed answer. */
  details: Details | null;
}

type Sections = Parameters<typeof sections>[1];

/** The fields in which each member gives its opinion. */
export interface OpinionForm<Shape extends z.ZodRawShape> {
  form: z.ZodObject<Shape>;
  /** Writes a filled form out for readers. */
  layout(details: z.infer<z.ZodObject<Shape>>): { position: string; argument: Sections; doubts?: Sections };
}

/** `opinions`, given on a form. It has the same name, so any phase that needs `opinions` can follow it. */
export function statedOpinions<Shape extends z.ZodRawShape>(
  { form, layout }: OpinionForm<Shape>,
  options: PerCase<{ instructions: string; effort?: Effort }>,
): Phase<"opinions", StatedOpinion<z.infer<z.ZodObject<Shape>>>[]> {
  type Details = z.infer<z.ZodObject<Shape>>;
  const estimate = ({ members }: Case): PlannedStep[] => [
    { seats: members, reads: instructionTokens, writes: usualTokens },
  ];
  const toOpinion = (seat: string, { output, ...fields }: { output?: unknown }): StatedOpinion<Details> => {
    const details = fields as Details;
    const { position, argument, doubts } = layout(details);
    const held = { seat, position, ...(output !== undefined && { output }) };
    const lead = spelledOut(held).position;
    return { ...held, text: sections(lead, { ...argument, ...doubts }), argument: sections(lead, argument), details };
  };

  return definePhase("opinions", { check: checkRivals, estimate }, async (ctx) => {
    const { sealed: text } = ctx.task;
    const sealed =
      text === undefined ? [] : [{ seat: sealedSeat, text, position: text, argument: text, details: null }];
    for (const opinion of sealed) ctx.share(opinion.seat, opinion);

    const schema = withOutput<object>(ctx, form);
    const heard = await firstOpinions(ctx, { ...optionsFor(options, ctx), schema }, toOpinion);
    const held = heard.map(heldIn);
    concludeStanding(ctx, held, blocsOf(ctx, held, []));
    return [...heard, ...sealed];
  });
}

/** An opinion for a reader: all of it, or only its argument. It may come from plain `opinions`. */
export function writtenOut(opinion: Opinion & { argument?: string }, part: "text" | "argument" = "text"): string {
  return opinion.argument === undefined ? spelledOut(heldIn(opinion)).position : (opinion[part] as string);
}

/** How many answers compete, if every member gives one. */
export function competitorsIn({ members, task }: Case): number {
  return members.length + (task.sealed === undefined ? 0 : 1);
}

export function checkRivals(setup: Case): void {
  if (competitorsIn(setup) < 2) {
    throw new SetupError("One member has nobody to argue with. Seat at least two: one model may hold both seats.");
  }
}
