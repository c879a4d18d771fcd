import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mockMember } from "enbanc/mock";
import { expect, it, onTestFinished } from "vitest";
import { cached } from "../quality/reply-cache.ts";
import { questions, searchHandbook } from "./handbook.ts";
import { measureLookup } from "./measure-lookup.ts";

it.each(questions)("has the answer to $id in the entry that its question finds", async ({ question, mark }) => {
  const entry = searchHandbook.execute({ query: question });
  const numbers = entry.match(/\d+/g);
  expect(numbers.filter((number) => mark(`It is ${number} [src-3fa91c].`).isRight)).toHaveLength(1);
});

it("counts who called the tool and which citations are sound, through the reply cache", async () => {
  const folder = mkdtempSync(join(tmpdir(), "enbanc-lookup-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const calls = [{ tool: "searchHandbook", input: { query: "lost property" } }];
  const members = [
    mockMember("a", { output: 47, calls, cites: true }),
    mockMember("b", { output: 47, calls, cites: [{ id: "src-000000" }] }),
    mockMember("c", { output: 30 }),
  ].map((model) => cached(model, folder));
  const bench = { members, concurrency: 1, folder, onProgress() {} };
  const run = (hasTool) => measureLookup(bench, "decide", hasTool, questions.slice(0, 2));
  const [first, second] = await run(true);
  expect(first).toEqual({ isRight: true, callers: ["a", "b"], citations: [true, false] });
  expect(second.isRight).toBe(false);
  expect((await run(false))[0].callers).toEqual([]);
});
