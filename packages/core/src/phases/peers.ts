import { readingOrder } from "../anonymity/index.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import type { Exhibit } from "../model/model.ts";
import { type Seat, sealedSeat } from "../setup/seat.ts";
import { fewRead, ownLabel } from "./ballot.ts";
import { type Opinion, positionOf } from "./opinions.ts";

/** No member reads more answers than this, so that input grows linearly with the panel. */
export const mostRead = 4;

type Context = PhaseContext<unknown, Opinion[]>;

/** Whom each of these competitors reads, in order. They sit on a ring by alias, which is seeded. */
export function ringOf(ctx: PhaseContext, seats: readonly string[]): (seat: string) => string[] {
  const ring = seats.toSorted((a, b) => (ctx.alias(a).padStart(2) < ctx.alias(b).padStart(2) ? -1 : 1));
  return (seat) => readingOrder(ring.indexOf(seat), ring.length, mostRead).map((at) => ring[at] as string);
}

/** For a phase that overlaps `opinions`: who reads, and whom. At the fast pace, only those who were heard. */
export async function readersOf(ctx: Context): Promise<{ readers: Seat[]; readingOf(seat: string): string[] }> {
  const everyone = [...ctx.members.map(({ id }) => id), ...(ctx.task.sealed === undefined ? [] : [sealedSeat])];
  const seats = ctx.settings.pace === "fast" ? (await ctx.earlier.all()).map(({ seat }) => seat) : everyone;
  return { readers: ctx.members.filter(({ id }) => seats.includes(id)), readingOf: ringOf(ctx, seats) };
}

/** What one member is given to read. */
export interface Peers {
  exhibits: Exhibit[];
  /** The answers that it is to judge. */
  labels: string[];
  /** The answers that it is to group by conclusion, which may include its own. */
  compared: string[];
}

/** Waits for the opinions that a member reads and no others, and blinds them. Undefined if it is not to be asked. */
export async function peersOf(
  ctx: Context,
  reader: Seat,
  reading: readonly string[],
  show: (opinion: Opinion) => string = (opinion) => positionOf(opinion).position,
): Promise<Peers | undefined> {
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

  const exhibits = read.map((opinion) => ctx.blind(opinion.seat, show(opinion)));
  const labels = read.map(({ seat }) => ctx.alias(seat));
  const compared = ctx.output?.agreeOn ? [] : [...labels];
  if (mine && compared.length && read.length <= fewRead) {
    compared.push(ownLabel);
    const { text } = ctx.blind(reader.id, show(mine));
    exhibits.push({ title: "own (your answer, for comparison only)", label: ownLabel, text });
  }
  return { exhibits, labels, compared };
}
