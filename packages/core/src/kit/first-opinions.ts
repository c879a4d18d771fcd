import * as z from "zod";
import { checkKeys } from "../base/check-keys.ts";
import type { Failure, Query, Reply } from "../engine/call/query.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import type { Effort } from "../model/model.ts";
import { objectOf, type Schema } from "../reply/schema.ts";
import { asText } from "../setup/output.ts";
import { freshSeat, majorityOf, type Seat, sealedSeat } from "../setup/seat.ts";
import { type Opinion, positionsIn } from "../verdict/opinion.ts";
import { checkFieldNames, type Filled, text } from "./fields.ts";

/** The options of `firstOpinions`. */
export interface OpinionOptions<Shape extends z.ZodRawShape> {
  /** What members are told besides the request. Nothing, by default. */
  instructions?: string;
  effort?: Effort;
  /** Fields that each member fills in after its answer. They become the opinion's `details`. */
  fields?: Shape;
  /** What readers and the dissent get of those fields. */
  describe?(details: Filled<Shape>): Pick<Opinion, "summary" | "notes" | "doubts">;
}

/** The seat that speaks for the sealed answer, so that readers cannot tell it from the rest. */
export const counselSeat = "counsel";

const asCounsel =
  "The answer above is yours to speak for. Fill in the fields as its author would, true to what it says and in the first person.";

/**
 * Each member answers the request on its own, under the council's quorum and pace. A sealed answer joins them. Each
 * opinion is shared as it lands, and all become the verdict's positions.
 */
export function firstOpinions<Shape extends z.ZodRawShape = Record<never, never>>(
  ctx: PhaseContext,
  options?: OpinionOptions<Shape>,
): Promise<Opinion<Filled<Shape>>[]>;
/** The same with a query of your own, and without the sealed answer. `toItem` makes what is shared of each reply. */
export function firstOpinions<Value = string, Item = unknown>(
  ctx: PhaseContext,
  query: Query<Value>,
  toItem: (seat: string, value: Value) => Item,
): Promise<Item[]>;
export async function firstOpinions(
  ctx: PhaseContext,
  options: OpinionOptions<z.ZodRawShape> | Query<unknown> = {},
  toItem?: (seat: string, value: unknown) => unknown,
): Promise<unknown[]> {
  const items = toItem ? (await hear(ctx, options as Query<unknown>, toItem)).items : await answers(ctx, options);
  const positions = positionsIn(items);
  if (positions) ctx.conclude({ positions });
  return items;
}

type Form = { answer?: string; output?: unknown };

async function answers(ctx: PhaseContext, options: OpinionOptions<z.ZodRawShape>): Promise<Opinion[]> {
  checkKeys("firstOpinions", options, ["instructions", "effort", "fields", "describe"]);
  const { instructions = "", effort, fields, describe } = options;
  checkFieldNames("firstOpinions", fields ?? {}, ["answer", "output"]);
  const after = { ...(fields as unknown as Record<string, Schema>), ...(ctx.output && { output: ctx.output.schema }) };
  const toOpinion = (seat: string, { answer, output, ...details }: Form): Opinion => ({
    seat,
    text: answer || asText(output),
    ...(output !== undefined && { output }),
    ...(fields && { ...describe?.(details), details }),
  });

  const speakFor = async (answer: string): Promise<Opinion> => {
    const bare = { seat: sealedSeat, text: answer };
    if (!fields) return bare;
    const outcome = await ctx.ask<Form>(freshSeat(counselSeat, ctx.chair ?? (ctx.members[0] as Seat)), {
      purpose: "counsel",
      instructions: asCounsel,
      exhibits: [{ title: "The answer", kind: "answer", text: ctx.blind(sealedSeat, answer).text }],
      schema: objectOf(after),
    });
    return outcome.ok ? toOpinion(sealedSeat, { ...outcome.value, answer }) : { ...bare, details: null };
  };
  const sealed = ctx.task.sealed === undefined ? undefined : speakFor(ctx.task.sealed);
  sealed?.then((opinion) => ctx.share(sealedSeat, opinion)).catch(() => {});

  const isPlain = Object.keys(after).length === 0;
  // A typed result may be all that a member has to say.
  const answer = fields ? text : z.string().trim().default("");
  const schema = isPlain ? undefined : objectOf({ answer, ...after });
  const query: Query<string | Form> = { instructions, effort, schema, ...(schema && { plain: "answer" }) };
  const { items, failures } = await hear(
    ctx,
    query,
    (seat, value) => toOpinion(seat, typeof value === "string" ? { answer: value } : value),
    isPlain,
  );
  const refusals = failures.map(({ seat, cause }) => ({ seat: seat.id, text: cause.message, declined: true }));
  return [...(items.length ? items : refusals), ...(sealed ? [await sealed] : [])];
}

async function hear<Value, Item>(
  ctx: PhaseContext,
  query: Query<Value>,
  toItem: (seat: string, value: Value) => Item,
  mayDecline = false,
): Promise<{ items: Item[]; failures: Failure[] }> {
  const { members, settings } = ctx;
  const itemOf = ({ seat, value }: Reply<Value>): Item => toItem(seat.id, value);
  const { replies, failures, unheard } = await ctx.gather(
    members,
    { purpose: "opinion", tools: true, ...query },
    {
      quorum: settings.quorum ?? majorityOf(members.length),
      mayDecline,
      until: settings.pace === "fast" ? ({ replies }) => replies.length > 0 : undefined,
      onOutcome: (outcome) => ctx.share(outcome.seat.id, outcome.ok ? itemOf(outcome) : undefined),
    },
  );
  for (const { id } of unheard)
    ctx.caveat({ code: "left-out", seat: id, message: `At the fast pace, the council went on without ${id}.` });
  const fellBack = replies.filter(({ seat, model }) => model !== seat.model.id).map(({ seat }) => seat.id);
  if (fellBack.length) ctx.conclude({ fellBack });
  return { items: replies.map(itemOf), failures };
}
