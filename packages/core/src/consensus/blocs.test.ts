import fc from "fast-check";
import { expect, it } from "vitest";
import { agreementOf, blocsBy, blocsSettled, canonicalJson, formBlocs } from "./index.ts";

const seats = [..."abcde"];
/** "a=b a!c" is two votes. */
const votes = (text) => text.split(" ").map(([a, sign, b]) => ({ a, b, same: sign === "=" }));
const pairsOf = (read) => read.flatMap((a, at) => read.slice(0, at).map((b) => ({ a, b })));
const truthful = (read, sideOf) => pairsOf(read).map(({ a, b }) => ({ a, b, same: sideOf(a) === sideOf(b) }));

it("puts the largest bloc first, and the rest in seat order", () => {
  expect(formBlocs(seats, votes("e=c"))).toEqual([["c", "e"], ["a"], ["b"], ["d"]]);
});

it("does not chain a dissenter in through one vote", () => {
  expect(formBlocs([..."abcd"], votes("a=b a=b b=c b=c c=d a!d b!d"))).toEqual([["a", "b", "c"], ["d"]]);
  expect(formBlocs([..."ab"], votes("a=b b!a"))).toEqual([["a"], ["b"]]);
});

it("ignores the order of the votes", () => {
  const vote = fc.record({ a: fc.constantFrom(...seats), b: fc.constantFrom(...seats), same: fc.boolean() });
  const property = fc.property(fc.array(vote, { maxLength: 20, size: "max" }), (cast) => {
    const mirrored = cast.toReversed().map(({ a, b, same }) => ({ a: b, b: a, same }));
    expect(formBlocs(seats, mirrored)).toEqual(formBlocs(seats, cast));
  });
  fc.assert(property, { seed: 1 });
});

it("refuses unknown and repeated seats", () => {
  expect(() => formBlocs(seats, votes("a=z"))).toThrow('"z", which is not a seat');
  expect(() => formBlocs(["a", "a"], [])).toThrow('"a" twice');
});

it("is settled once four of five readers agree, but not three", () => {
  const reads = seats.map((_, at) => seats.toSpliced(at, 1));
  const settledAfter = (heard) =>
    blocsSettled(
      seats,
      reads.slice(0, heard).flatMap((read) => truthful(read, (seat) => seat === "a")),
      reads.slice(heard),
    );
  expect([0, 3, 4, 5].map(settledAfter)).toEqual([false, false, true, true]);
});

it("is settled only when no pending votes could change the blocs", () => {
  const read = (maxLength) => fc.shuffledSubarray(seats, { minLength: 2, maxLength });
  const heard = fc.array(fc.tuple(read(5), fc.integer({ min: 0, max: 60 })), {
    minLength: 4,
    maxLength: 14,
    size: "max",
  });
  let settled = 0;
  const property = fc.property(fc.subarray(seats), heard, fc.tuple(read(3), read(3)), (side, readers, pending) => {
    const cast = readers.flatMap(([names, wrong]) =>
      truthful(names, (seat) => side.includes(seat)).map((vote, at) => ({
        ...vote,
        same: vote.same !== (at === wrong),
      })),
    );
    if (!blocsSettled(seats, cast, pending)) return;
    settled++;
    const open = pending.flatMap(pairsOf);
    const outcomes = Array.from({ length: 2 ** open.length }, (_, bits) =>
      formBlocs(seats, [...cast, ...open.map((pair, at) => ({ ...pair, same: ((bits >> at) & 1) === 1 }))]).join("|"),
    );
    expect([...new Set(outcomes)]).toEqual([formBlocs(seats, cast).join("|")]);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(settled).toBeGreaterThan(100);
});

it("groups typed answers whatever their key order", () => {
  const answers = { a: 1, b: { x: 1, y: [{ p: 1, q: 2 }] }, c: "2", d: { y: [{ q: 2, p: 1 }], x: 1 }, e: undefined };
  expect(blocsBy(seats, (seat) => answers[seat])).toEqual([["b", "d"], ["a"], ["c"], ["e"]]);
});

it("writes canonical JSON that keeps every difference", () => {
  expect(canonicalJson(JSON.parse('{"b":[2,1],"__proto__":1}'))).toBe('{"__proto__":1,"b":[2,1]}');
  expect(canonicalJson(new Set([1, 2]))).toBe(canonicalJson(new Set([2, 1])));
  expect(canonicalJson(new Set([1]))).not.toBe(canonicalJson(new Set([2])));
});

it.each([
  ["", null],
  ["a", null],
  ["ab", { type: "unanimous", score: 1 }],
  ["d abc", { type: "strong", score: 0.75 }],
  ["abc de", { type: "majority", score: 0.6 }],
  ["ab cd", { type: "split", score: 0.5 }],
])("rates the blocs %j", (blocs, expected) => {
  expect(agreementOf(blocs.split(" ").map((bloc) => [...bloc]))).toEqual(expected);
});
