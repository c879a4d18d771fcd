import {
  type Case,
  type Effort,
  fewRead,
  instructionTokens,
  mostRead,
  type Opinion,
  ownLabel,
  type PhaseContext,
  type PlannedStep,
  peersOf,
  perLabels,
  pickField,
  type Reply,
  readersOf,
  type Schema,
  usualTokens,
  votesOf,
} from "@enbanc/core";
import { z } from "zod";
import { blocsOf, concludeStanding, heldIn } from "./held.ts";
import { competitorsIn, writtenOut } from "./stated-opinions.ts";

type WithPicks<Value> = Value & { picks?: Record<string, string> };
export type ReadingForm<Value> = (labels: string[], compared: string[]) => Schema<WithPicks<Value>>;

/** A reader's form: which answers reach the same conclusion, then your fields about the answers with these labels. */
export function readingForm<Shape extends z.ZodRawShape>(
  fields: (labels: string[]) => Shape,
): ReadingForm<z.infer<z.ZodObject<Shape>>> {
  return perLabels(
    (labels: string[], compared: string[]) =>
      z.object({ ...(compared.length > 1 && pickField(compared)), ...fields(labels) }) as Schema<never>,
  );
}

export interface Reading<Value> {
  seat: string;
  value: Value;
}

export interface CrossReadOptions<Value> {
  form: ReadingForm<Value>;
  instructions: string;
  tokens: number;
  effort?: Effort;
  /** The text that readers get of an opinion. All of it, by default. */
  show?: (opinion: Opinion) => string;
  /** Called once everyone who reads this seat is done, with what they wrote. Use it only to `share`. */
  onRead?: (seat: string, readings: Reading<Value>[]) => void;
}

export interface CrossReading<Value> {
  opinions: Opinion[];
  /** In the order of the members. */
  readings: Reading<Value>[];
  /** The seats that each member was to read. */
  readingOf(seat: string): string[];
  blocs: string[][];
}

/**
 * For a phase that overlaps `opinions`: each member reads up to four others blind, as soon as those are written, and
 * fills in a form about them. It sets the consensus from what the readers say reaches the same conclusion.
 */
export async function crossRead<Value>(
  ctx: PhaseContext<unknown, Opinion[]>,
  { form, show = writtenOut, onRead, ...query }: CrossReadOptions<Value>,
): Promise<CrossReading<Value>> {
  const { readers, readingOf } = await readersOf(ctx);
  const toReading = ({ seat, value }: Reply<WithPicks<Value>>): Reading<WithPicks<Value>> => ({ seat: seat.id, value });
  const done = new Map<string, Reading<Value>[]>();
  const assigned = new Map(readers.map(({ id }) => [id, readingOf(id)]));
  const finish = (reader: string, readings: Reading<Value>[]): void => {
    done.set(reader, readings);
    for (const seat of (onRead && assigned.get(reader)) ?? []) {
      const theirs = [...assigned].filter(([, read]) => read.includes(seat)).map(([id]) => done.get(id));
      if (theirs.every((each) => each !== undefined)) onRead?.(seat, theirs.flat());
    }
  };

  const { replies } = await ctx.gather(
    readers,
    async (reader) => {
      const peers = await peersOf(ctx, reader, readingOf(reader.id), show);
      if (!peers) finish(reader.id, []);
      return peers && { ...query, exhibits: peers.exhibits, schema: form(peers.labels, peers.compared) };
    },
    { quorum: 0, onOutcome: (outcome) => finish(outcome.seat.id, outcome.ok ? [toReading(outcome)] : []) },
  );

  const opinions = await ctx.earlier.all();
  const readings = replies.map(toReading);
  const votes = readings.flatMap(({ seat, value }) =>
    votesOf(value.picks ?? {}, (label) => (label === ownLabel ? seat : ctx.seatOf(label))),
  );
  const held = opinions.map(heldIn);
  const blocs = blocsOf(ctx, held, votes);
  concludeStanding(ctx, held, blocs);
  return { opinions, readings, readingOf, blocs };
}

/** The calls of `crossRead`, for an estimate. `share` is how much of each opinion is shown. */
export function crossReadStep(setup: Case, writes: number, share = 1): PlannedStep {
  const others = Math.min(mostRead, competitorsIn(setup) - 1);
  const read = others > fewRead ? others : others + 1;
  return { seats: setup.members, reads: 1.5 * instructionTokens + read * usualTokens * share, writes };
}
