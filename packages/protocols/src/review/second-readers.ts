import { type Case, freshSeat, type Seat } from "@enbanc/core";
import type { Report } from "./finding.ts";

/** After this many have failed, the cause is not likely to be the reader. */
const mostTried = 3;

/**
 * Seats that took no part and may weigh these reports, in the order to try them: judges and the chair, then the
 * members' models, other makers first. A model that wrote one of the reports sits only if there is no other.
 *
 * @param failed Members that gave no review. They come last.
 */
export function secondReaders(
  { members, chair, bench }: Case,
  reports: readonly Pick<Report, "seat" | "model">[],
  failed: (seat: Seat) => boolean = () => false,
): { seats: Seat[]; independent: boolean } {
  const authors = new Set(reports.map(({ model }) => model));
  const makers = new Set(members.filter(({ model }) => authors.has(model.id)).map(({ model }) => model.maker));
  const cost = (seat: Seat): number => 2 * Number(failed(seat)) + Number(makers.has(seat.model.maker));
  const all = [
    ...Object.values(bench.pools).flat(),
    ...(chair ? [chair] : []),
    ...members.toSorted((a, b) => cost(a) - cost(b)).map((seat) => freshSeat(`second:${seat.id}`, seat)),
  ].filter((seat, index, seats) => seats.findIndex(({ model }) => model.id === seat.model.id) === index);
  const others = all
    .filter(({ model }) => !authors.has(model.id))
    .map((seat) => (seat.fallback && authors.has(seat.fallback.id) ? { ...seat, fallback: undefined } : seat));
  return { seats: (others.length ? others : all).slice(0, mostTried), independent: others.length > 0 };
}
