import { readFileSync } from "node:fs";
import { parseJournal } from "enbanc";
import { replay } from "enbanc/mock";
import { expect, test } from "vitest";

test("the recorded replies of real models replay to the recorded verdict", async () => {
  const record = parseJournal(readFileSync(new URL("journal.jsonl", import.meta.url), "utf8"));
  expect(record.verdict.usage.calls).toBeGreaterThanOrEqual(6);
  expect(await replay(record)).toEqual(record.verdict);
});
