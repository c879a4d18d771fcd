import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { council, ModelError } from "enbanc";
import { mockMember } from "enbanc/mock";
import { afterEach, beforeEach, expect, it } from "vitest";
import { askPlainly } from "./ask.ts";
import { NotKept } from "./bench.ts";
import { lostAnswers } from "./lost-cases.ts";
import { measureAnswers } from "./measure-answers.ts";
import { measureReaders } from "./measure-readers.ts";
import { cached } from "./reply-cache.ts";
import { Turns } from "./turns.ts";

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "enbanc-quality-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

const benchOf = (models) => ({
  members: models.map((model) => cached(model, join(folder, "replies"))),
  plain: true,
  councils: [{ name: "council", council, mockMember }],
  concurrency: 2,
  folder,
  onProgress() {},
});
const panel = () => ["5", "5", "4"].map((position, at) => mockMember("abc"[at], { position }));
const failing = (error) => panel().map((model) => ({ ...model, generate: () => Promise.reject(error) }));
const sum = { id: "sum", question: "2 + 2?", mark: (answer) => ({ isRight: answer.includes("4"), note: answer }) };

it("reports a lost case, and gives the same results again from kept replies alone", async () => {
  const answers = await measureAnswers(benchOf(panel()), [sum]);
  const [lost] = lostAnswers(answers);
  expect(lost).toContain("Right when seated: c\n");
  expect(lost).toContain("Right when asked plainly: c\n");
  expect(readFileSync(answers.councils.get("council")[0].path, "utf8")).toContain("2 + 2?");

  const again = await measureAnswers(benchOf(failing(new NotKept())), [sum, { ...sum, id: "new", question: "3 + 1?" }]);
  expect(again.councils.get("council").map(({ id }) => id)).toEqual(["sum"]);
  expect(lostAnswers(again)).toEqual([lost]);
});

it("stops when a model cannot be run, instead of scoring it as wrong", async () => {
  const bench = { ...benchOf(failing(new ModelError("not-found", "No file."))), plain: false };
  await expect(measureAnswers(bench, [sum])).rejects.toThrow("No file.");
});

it("reads the groups that the members make of recorded answers", async () => {
  const answers = ["Oslo", "Bergen", "Oslo"].map((text) => [text, text === "Oslo"]);
  const rows = await measureReaders(benchOf(panel()), [{ id: "city", question: "Norway's capital?", answers }]);
  expect(rows.get("council")).toMatchObject([{ agreeing: [true], differing: [false, false] }]);
});

it("reuses a whole reply at any cap, and a cut one only at its own", async () => {
  const bought = [];
  const generate = async ({ maxOutputTokens }) => {
    bought.push(maxOutputTokens);
    return { text: "", finish: maxOutputTokens < 20 ? "length" : "stop" };
  };
  const model = cached({ id: "a", generate }, folder);
  for (const maxOutputTokens of [10, 10, 20, 30]) await model.generate({ prompt: "Hello", maxOutputTokens });
  expect(bought).toEqual([10, 20]);
});

it("sends waiting calls to one model together", async () => {
  const turns = new Turns();
  const started = [];
  const [a, b] = ["a", "b"].map((id) => turns.join({ id, generate: async () => ({ text: `${started.push(id)}` }) }));
  await Promise.all([a, b, a, b, b].map((model) => askPlainly(model, "Hello")));
  expect(started.join("")).toBe("bbbaa");
});
