import { expect, test } from "vitest";
import { Scope } from "../../base/scope.ts";
import { nothing, RunBudget } from "./budget.ts";

const price = { input: 3, output: 15 };
const need = { inputTokens: 100, leastOutput: 750, mostOutput: 16_000, final: false };

/** The caps of the calls that can start now, with nothing settled between them. */
async function capsAtOnce(usd, needs) {
  const budget = new RunBudget({ usd }, nothing);
  const caps = [];
  for (const each of needs) caps.push((await budget.reserve(price, each, new Scope(), false))?.maxOutputTokens);
  return caps;
}

test.each([
  [5, 16_000],
  [1, 13_293],
  [0.07, 893],
])("five seats that share $%f all start, each with a cap of %i", async (usd, cap) => {
  expect(await capsAtOnce(usd, Array(5).fill({ ...need, sharers: 5 }))).toEqual(Array(5).fill(cap));
});

test("a seat takes less than its share if that is twice its least, and a lone seat waits for all", async () => {
  const sharing = { ...need, sharers: 2 };
  expect(await capsAtOnce(0.28, [need, sharing])).toEqual([16_000, 2586]);
  expect(await capsAtOnce(0.26, [need, sharing])).toEqual([16_000, undefined]);
  expect(await capsAtOnce(0.28, [need, need])).toEqual([16_000, undefined]);
});
