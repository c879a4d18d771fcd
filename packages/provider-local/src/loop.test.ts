import { expect, it } from "vitest";
import { loopStart } from "./loop.ts";

const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at + 1)}\n`).join("");
const code = lines(12, (n) => `const item${n} = items[${n}] * (price + tax);`);

it.each([
  ["a paragraph", lines(5, () => code)],
  ["a sentence", "It depends (on *load*). ".repeat(40)],
  ["a numbered list", lines(40, (n) => `${n}. Use Redis for its speed.`)],
])("finds a loop of %s, and keeps what came before", (_, loop) => {
  const start = loopStart(`Use Postgres.\n${loop}`);
  expect(start).toBeGreaterThan("Use Postgres.\n".length);
  expect(start).toBeLessThan(loop.length / 2);
});

it.each([
  ["code that is given three times", lines(3, () => code)],
  ["a long calculation", lines(100, (n) => `Day ${n}: ${2 * n} apples are left in the basket.`)],
])("finds no loop in %s", (_, text) => expect(loopStart(text)).toBeUndefined());
