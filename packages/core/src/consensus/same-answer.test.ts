import { sameAnswer } from "enbanc";
import { expect, test } from "vitest";

test.each([
  ["Yes", "yes"],
  [" Postgres. ", "postgres"],
  ["Use PostgreSQL", "use postgresql"],
  ["1,000", 1000],
  ["1000.0", 1000],
  ["Ｂ", "B"],
  [true, "True"],
  [
    { a: "Yes", b: [1, 2] },
    { b: [1, "2"], a: "yes" },
  ],
  [new Date(1), new Date(1)],
])("%j is %j", (a, b) => {
  expect([sameAnswer(a, b), sameAnswer(b, a)]).toEqual([true, true]);
});

test.each([
  ["-d", "-D"],
  ["100 Mb", "100 MB"],
  ["5 mW", "5 MW"],
  ["%m", "%M"],
  ["userId", "userID"],
  ["2¹⁰", "210"],
  ["3.10", "3.1"],
  ["007", 7],
  ["1,00", 100],
  ["9007199254740993001", "9007199254740993002"],
  [null, "null"],
  ["", 0],
  [
    [1, 2],
    [2, 1],
  ],
  [[], {}],
  [new Date(1), new Date(2)],
])("%j is not %j", (a, b) => {
  expect([sameAnswer(a, b), sameAnswer(b, a)]).toEqual([false, false]);
});
