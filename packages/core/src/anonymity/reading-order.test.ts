import fc from "fast-check";
import { expect, it } from "vitest";
import { formBlocs } from "../consensus/index.ts";
import { readingOrder, rotated } from "./index.ts";

const ring = (size) => Array.from({ length: size }, (_, position) => position);
const pairsSeen = (size) =>
  ring(size).flatMap((reader) =>
    readingOrder(reader, size).flatMap((a, at, read) => read.slice(0, at).map((b) => [a, b])),
  );

it.each([1, 2, 4, 7])("shows each answer once in each of %i places, and never to its author", (most) => {
  for (const size of ring(65).slice(1)) {
    const orders = ring(size).map((reader) => readingOrder(reader, size, most));
    const places = Math.min(most, size - 1);
    expect(orders.map((order, reader) => new Set([...order, reader]).size)).toEqual(orders.map(() => places + 1));
    for (const place of ring(places)) expect(new Set(orders.map((order) => order[place])).size).toBe(size);
  }
});

it("connects every panel, and puts each answer beside many others", () => {
  for (const size of ring(65).slice(3)) {
    const votes = pairsSeen(size).map(([a, b]) => ({ a: `${a}`, b: `${b}`, same: true }));
    expect(formBlocs(ring(size).map(String), votes)).toHaveLength(1);
    const met = new Set(pairsSeen(size).flatMap((pair) => (pair.includes(0) ? pair : [])));
    expect(met.size - 1, `${size} seats`).toBeGreaterThanOrEqual(Math.min(size - 1, size < 16 ? 10 : 12));
  }
});

it.each([
  ["a lone dissenter", () => 1, 0.9],
  ["a 60/40 split", (size) => Math.round(0.4 * size), 0.75],
])("recovers %s when one vote in twenty is wrong", (_, minorityOf, floor) => {
  for (const size of [5, 8, 12, 16, 32, 64]) {
    const seats = ring(size).map(String);
    const pairs = pairsSeen(size);
    const exactly = (length) => ({ minLength: length, maxLength: length });
    const trial = fc.tuple(
      fc.shuffledSubarray(seats, exactly(minorityOf(size))),
      fc.shuffledSubarray(ring(pairs.length), exactly(Math.round(pairs.length / 20))),
    );
    const recovered = fc.sample(fc.noBias(trial), { seed: 1, numRuns: 100 }).filter(([minority, wrong]) => {
      const inMinority = (seat) => minority.includes(`${seat}`);
      const votes = pairs.map(([a, b], at) => ({
        a: `${a}`,
        b: `${b}`,
        same: (inMinority(a) === inMinority(b)) !== wrong.includes(at),
      }));
      return `${formBlocs(seats, votes)[0]}` === `${seats.filter((seat) => !inMinority(seat))}`;
    });
    expect(recovered.length / 100, `${size} seats`).toBeGreaterThanOrEqual(floor);
  }
});

it("refuses a position that is not on the ring", () => {
  expect(() => readingOrder(3, 3)).toThrow("no position 3");
});

it("rotates by any amount", () => {
  expect([0, 1, 4, -1].map((by) => rotated(["a", "b", "c"], by).join(""))).toEqual(["abc", "bca", "bca", "cab"]);
  expect(rotated([], 2)).toEqual([]);
});
