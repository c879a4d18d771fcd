import * as z from "zod";
import { readingOrder } from "../anonymity/index.ts";
import { checkKeys } from "../base/check-keys.ts";
import { SetupError } from "../base/errors.ts";
import { blocsSettled } from "../consensus/index.ts";
import { type PlannedStep, usualTokens } from "../engine/budget/estimate.ts";
import type { Query, Reply } from "../engine/call/query.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import type { Gathered } from "../engine/run/gather.ts";
import type { Effort, Exhibit } from "../model/model.ts";
import type { Schema } from "../reply/schema.ts";
import type { Case } from "../setup/panel.ts";
import { type Seat, sealedSeat } from "../setup/seat.ts";
import { type Opinion, positionOf } from "../verdict/opinion.ts";
import {
  type Comparison,
  type ComparisonForm,
  compare,
  comparisonFieldNames,
  comparisonFields,
  ownLabel,
  toComparison,
} from "./comparing.ts";
import { exhibitsOf } from "./exhibits.ts";
import { checkFieldNames, type Fields, type Filled } from "./fields.ts";
import { instructionTokens } from "./instructions.ts";
import { perFields } from "./per-labels.ts";

/** By default no member reads more answers than this, so that input grows linearly with the panel. */
export const mostRead = 4;
/** With this few others to read, pairs would go unseen unless a reader placed its own conclusion too. */
const fewRead = 2;

/** What one member wrote about the answers that it read. */
export interface Reading<Value> extends Pick<Comparison, "votes"> {
  seat: string;
  value: Value;
}

/** What `crossRead` returns. */
export interface CrossReading<Value> {
  opinions: Opinion[];
  /** In the order of the members. */
  readings: Reading<Value>[];
  /** The seats whose answers a member was to read. */
  readingOf(seat: string): string[];
  /** The seats by conclusion, the sealed answer included. Empty if there are no conclusions to compare. */
  blocs: string[][];
  /** The seats whose answers nobody read. */
  unreviewed: string[];
}

/** The options of `crossRead`. */
export interface CrossReadOptions<Shape extends z.ZodRawShape> {
  instructions: string;
  /** What each reader fills in. Put explanations before the judgments that rest on them. */
  fields: Fields<Shape>;
  /** The usual length of a reply. */
  tokens?: number;
  effort?: Effort;
  /** The most answers that one member reads. 4 by default. */
  most?: number;
  /** Return true to stop waiting. It is asked only when every answer is read and the blocs cannot change. */
  until?(sofar: CrossReading<Filled<Shape>>): boolean;
  /** Called once everyone who reads this seat is done, with what they wrote. Use it only to `share`. */
  onRead?(seat: string, readings: Reading<Filled<Shape>>[]): void;
}

type Context = PhaseContext<unknown, Opinion[]>;

const formFor = perFields((fields: Fields<z.ZodRawShape>, read: string[], compared: string[]) => {
  const own = fields(read);
  checkFieldNames("crossRead", own, comparisonFieldNames);
  return z.object({ ...comparisonFields(compared), ...own });
});

/**
 * For a phase that overlaps `opinions`. Each member reads the others' answers blind, in a balanced order and as soon as
 * they are written, and fills in your fields. Readers also say which conclusions are the same, which gives the blocs.
 */
export async function crossRead<Shape extends z.ZodRawShape>(
  ctx: Context,
  options: CrossReadOptions<Shape>,
): Promise<CrossReading<Filled<Shape>>> {
  checkKeys("crossRead", options, ["instructions", "fields", "tokens", "effort", "most", "until", "onRead"]);
  if (ctx.earlier.all() === undefined)
    throw new SetupError("crossRead reads the phase that its own overlaps. Give definePhase { overlaps: opinions }.");
  type Form = Filled<Shape> & ComparisonForm;
  const { instructions, fields, tokens = 375, effort, most = mostRead, until, onRead } = options;
  const everyone = [...ctx.members.map(({ id }) => id), ...(ctx.task.sealed === undefined ? [] : [sealedSeat])];
  const seats = ctx.settings.pace === "fast" ? (await ctx.earlier.all()).map(({ seat }) => seat) : everyone;
  const readers = ctx.members.filter(({ id }) => seats.includes(id));
  const assigned = new Map(readers.map(({ id }) => [id, ringOf(ctx, seats, most)(id)]));

  const shown = new Map<string, Exhibit[]>();
  const comparisonOf = (reply: Reply<Form>): Comparison => toComparison(ctx, reply, shown.get(reply.seat.id) ?? []);
  const toReading = (reply: Reply<Form>): Reading<Form> => ({
    seat: reply.seat.id,
    value: reply.value,
    votes: comparisonOf(reply).votes,
  });
  const resultOf = ({ replies }: Gathered<Form>, opinions: Opinion[]) => {
    const answered = opinions.map(({ seat }) => seat);
    const readingOf = (seat: string): string[] => assigned.get(seat)?.filter((other) => answered.includes(other)) ?? [];
    // A ballot from a seat with no answer of its own would unbalance the reading order.
    const cast = replies.filter(({ seat }) => answered.includes(seat.id));
    const read = new Set(cast.flatMap(({ seat }) => readingOf(seat.id)));
    const unreviewed = answered.length > 1 ? answered.filter((seat) => !read.has(seat)) : [];
    const compared = compare(ctx, opinions.map(positionOf), cast.map(comparisonOf));
    return { opinions, readings: cast.map(toReading), readingOf, unreviewed, ...compared };
  };

  let allIn: Opinion[] | undefined;
  ctx.earlier.all().then(
    (opinions) => {
      allIn = opinions;
    },
    () => {},
  );
  const isSettled = (sofar: Gathered<Form>): boolean => {
    if (!allIn || sofar.replies.length < sofar.unheard.length) return false;
    const result = resultOf(sofar, allIn);
    const pending = sofar.unheard.map(({ id }) => result.readingOf(id));
    return (
      !result.unreviewed.length && (!!ctx.output?.agreeOn || areBlocsSettled(result, pending)) && !!until?.(result)
    );
  };

  const done = new Map<string, Reading<Form>[]>();
  const finish = (reader: string, readings: Reading<Form>[]): void => {
    done.set(reader, readings);
    for (const seat of (onRead && assigned.get(reader)) ?? []) {
      const theirs = [...assigned].filter(([, read]) => read.includes(seat)).map(([id]) => done.get(id));
      if (theirs.every((each) => each !== undefined)) onRead?.(seat, theirs.flat());
    }
  };
  const queryFor = async (reader: Seat): Promise<Query<Form> | undefined> => {
    const peers = await peersOf(ctx, reader, assigned.get(reader.id) ?? []);
    if (!peers) return void finish(reader.id, []);
    shown.set(reader.id, peers.exhibits);
    const schema = formFor(fields, peers.labels, peers.compared) as unknown as Schema<Form>;
    return { purpose: "reading", instructions, exhibits: peers.exhibits, schema, tokens, effort };
  };
  const gathered = await ctx.gather(readers, queryFor, {
    quorum: 0,
    until: until && isSettled,
    onOutcome: onRead && ((outcome) => finish(outcome.seat.id, outcome.ok ? [toReading(outcome)] : [])),
  });

  const { positions, ...result } = resultOf(gathered, await ctx.earlier.all());
  ctx.conclude({ positions, blocs: result.blocs });
  for (const seat of result.unreviewed)
    ctx.caveat({ code: "unreviewed", seat, message: `Nobody reviewed the answer of ${seat}.` }, "degraded");
  return result;
}

/** A reader with few others to read also places its own conclusion, which could outweigh everyone. */
function areBlocsSettled({ opinions, readings }: CrossReading<unknown>, pending: string[][]): boolean {
  const seats = opinions.map(({ seat }) => seat);
  const votes = readings.flatMap(({ votes }) => votes).filter(({ a, b }) => seats.includes(a) && seats.includes(b));
  return pending.every((read) => read.length > fewRead) && blocsSettled(seats, votes, pending);
}

/** Whom each of these competitors reads, in order. They sit on a ring by alias, which is seeded. */
export function ringOf(ctx: PhaseContext, seats: readonly string[], most = mostRead): (seat: string) => string[] {
  const ring = seats.toSorted((a, b) => (ctx.alias(a).padStart(2) < ctx.alias(b).padStart(2) ? -1 : 1));
  return (seat) => readingOrder(ring.indexOf(seat), ring.length, most).map((at) => ring[at] as string);
}

interface Peers {
  exhibits: Exhibit[];
  /** The answers that a member is to judge. */
  labels: string[];
  /** The answers that it is to group by conclusion, which may include its own. */
  compared: string[];
}

/** Waits for the opinions that a member reads and no others, and blinds them. Undefined if it is not to be asked. */
async function peersOf(ctx: Context, reader: Seat, reading: readonly string[]): Promise<Peers | undefined> {
  let hasFailed = false;
  const own = ctx.earlier.seat(reader.id).then((opinion) => {
    hasFailed = !opinion;
    return opinion;
  });
  own.catch(() => {});
  const read = (await Promise.all(reading.map(ctx.earlier.seat))).filter((opinion) => opinion !== undefined);
  // A reader that is still writing its own answer need not wait for it. One that has failed is not asked.
  const waits = read.length <= fewRead || (await ctx.record(`${reader.id}/waits`, () => hasFailed));
  const mine = waits ? await own : undefined;
  if (read.length === 0 || (waits && !mine)) return undefined;

  const exhibits = read.flatMap((opinion) => exhibitsOf(ctx, opinion));
  const labels = read.map(({ seat }) => ctx.alias(seat));
  if (ctx.output?.agreeOn) return { exhibits, labels, compared: [] };
  if (!mine || read.length > fewRead) return { exhibits, labels, compared: labels };
  const { text } = ctx.blind(reader.id, mine.text);
  const shown = { title: "own (your answer, only for comparing conclusions)", label: ownLabel, kind: "answer", text };
  return { exhibits: [...exhibits, shown], labels, compared: [...labels, ownLabel] };
}

/** How many answers compete, if every member gives one. */
export function competitorsIn({ members, task }: Case): number {
  return members.length + (task.sealed === undefined ? 0 : 1);
}

/** The calls of `crossRead`, for an estimate. */
export function crossReadStep(setup: Case, writes: number, most = mostRead): PlannedStep {
  const others = Math.min(most, competitorsIn(setup) - 1);
  const read = others > fewRead ? others : others + 1;
  return { seats: others ? setup.members : [], reads: 3 * instructionTokens + read * usualTokens, writes };
}
