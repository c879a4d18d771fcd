import { readdirSync, readFileSync } from "node:fs";
import { formatJournal, memoryStore, parseJournal, readRun } from "enbanc";
import { reportFiles } from "enbanc/reporters";
import { describe, expect, test } from "vitest";

/* Every later release must open these journals. Never record them again: add new ones beside them. */
const folder = new URL("fixtures/format-1/", import.meta.url);
const frozen = (name) => readFileSync(new URL(name, folder), "utf8").replaceAll("\r\n", "\n");

const endings = {
  "council.jsonl": "complete",
  "tribunal.jsonl": "complete",
  "synod.jsonl": "complete",
  "advisory.jsonl": "complete",
  "roundtable.jsonl": "complete",
  "review.jsonl": "complete",
  "second-opinion.jsonl": "complete",
  "decide.jsonl": "complete",
  "failed.jsonl": "no-quorum",
  "resumed.jsonl": "degraded",
};

test("every frozen journal is tested, and together they hold every type of entry", () => {
  expect(readdirSync(folder).sort()).toEqual(Object.keys(endings).sort());
  const types = Object.keys(endings).flatMap((name) => parseJournal(frozen(name)).entries.map(({ type }) => type));
  expect([...new Set(types)].sort().join(" ")).toBe(
    "attempt call choice failed note phase release reserve resume run verdict",
  );
});

describe.each(Object.entries(endings))("%s", (name, ending) => {
  const text = frozen(name);

  test("opens whole", () => {
    const record = parseJournal(text);
    expect(record.verdict?.status ?? record.failure.code).toBe(ending);
    expect(record.entries).toHaveLength(text.split("\n").length - 1);
    expect(formatJournal(record)).toBe(text);
    if (record.verdict) expect([record.usage, record.phases]).toEqual([record.verdict.usage, record.verdict.phases]);
  });

  test("gives every report", () => {
    const record = parseJournal(text);
    const reports = reportFiles(record);
    const gist = record.verdict ? /Postgres|Pays twice/ : /No quorum/;
    for (const report of ["final-output.md", "report.html"]) expect(reports[report]).toMatch(gist);
    expect(reports["debrief.md"]).toContain(record.run.task.question.split("\n")[0]);
    expect(Object.values(reports).join("\n")).not.toMatch(/undefined|NaN|\[object /);
  });
});

test("a newer format is refused by name, even if nothing else in it is known", async () => {
  const store = memoryStore();
  await store.append("new", ['{"type":"run","format":2}', "A line of another kind."]);
  await expect(readRun(store, "new")).rejects.toThrow("format 2, and this release reads up to 1. Upgrade enbanc.");
});
