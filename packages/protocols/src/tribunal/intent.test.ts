import { tribunal, tribunalIntent } from "enbanc";
import { expect, test } from "vitest";
import { holding, question, sent } from "../testing/scenario.ts";

test.each([
  ["What is the default port of Postgres?", "general", "quick"],
  [question, "general", "balanced"],
  ["Which database should we use?", "general", "balanced"],
  ["Write a production-ready function that parses dates", "code", "thorough"],
  ["Write a best-in-class system prompt for support", "prompt", "thorough"],
  ["Do a security review of this handler", "review", "rigorous"],
  ["An architecture decision: one service or three?", "architecture", "rigorous"],
  ["Compare consensus protocols for a mission-critical ledger", "research", "exhaustive"],
  ["Production-ready, please, and with MAXIMUM RIGOR", "general", "nuclear"],
  ["Pick a cache. This is not mission-critical.", "general", "balanced"],
  ["Shorten this:\n```\nmaximum rigor\n```\n> a mission-critical review", "general", "balanced"],
  ["Write a rate limiter in Go", "code", "balanced"],
  ["Build a REST endpoint that lists overdue invoices", "code", "balanced"],
  ["Fix the off-by-one in pagination", "code", "balanced"],
  ["Implement a review queue for moderators", "code", "balanced"],
  ["Write a function to compare two version strings", "code", "balanced"],
  ["Write a poem about autumn", "general", "balanced"],
  ["Fix the grammar in this cover letter", "general", "balanced"],
  ["Plan the migration from MySQL to Postgres", "architecture", "balanced"],
  ["Design a notification service for 10M users", "architecture", "balanced"],
  ["Is this authentication flow secure?", "review", "rigorous"],
  ["Review this pull request", "review", "balanced"],
  ["Review this system prompt", "review", "balanced"],
  ["Pros and cons of nuclear power for Poland", "research", "balanced"],
  ["Nuclear: should we sell the company?", "general", "nuclear"],
  ["Go nuclear on this: implement a lock-free queue", "code", "nuclear"],
  ["Quick question: tabs or spaces?", "general", "quick"],
  ["Implement Raft. Be thorough.", "code", "thorough"],
  ["Nuclear power: should Germany bring it back?", "general", "balanced"],
  ["How many nuclear reactors does France have?", "general", "quick"],
  ["Write quick sort in Haskell", "code", "balanced"],
  ["Suggest a balanced diet for a runner", "general", "balanced"],
  ["Is it safe to take ibuprofen with warfarin?", "general", "balanced"],
  ["How secure is our password reset flow?", "review", "rigorous"],
  ["Is it OK to store passwords in plain text?", "general", "balanced"],
  ["Should Japan go nuclear?", "general", "balanced"],
])("%j is %s, at the depth %s", (asked, type, depth) => {
  expect(tribunalIntent(asked)).toMatchObject({ type, depth, inferred: true });
});

test.each([
  ["quick", [2, 2], [0, 0], 0],
  ["balanced", [2, 3], [1, 1], 1],
  ["thorough", [3, 4], [2, 3], 3],
  ["rigorous", [3, 4], [3, 4], 5],
  ["exhaustive", [4, 5], [4, 5], 5],
  ["nuclear", [5, 5], [6, 6], 7],
])("%s wants %j advocates, %j judges and %i rounds", (depth, advocates, judges, rounds) => {
  const intent = tribunalIntent("With maximum rigor", { depth });
  expect([Object.values(intent.advocates), Object.values(intent.judges), intent.terms.rounds]).toEqual([
    advocates,
    judges,
    rounds,
  ]);
});

test("depths and types are named in any letter case", () => {
  expect(tribunalIntent(question, { depth: "THOROUGH", type: "Code" })).toMatchObject({
    depth: "thorough",
    type: "code",
    terms: { rounds: 3 },
  });
  const own = { depth: "RELEASE", depths: { Release: { rounds: 2 } } };
  expect(tribunalIntent(question, own)).toMatchObject({ depth: "Release", terms: { rounds: 2 } });
});

test("an attachment's words pick nothing, the type shapes the deliverable, and listeners hear before any call", async () => {
  const members = holding(["P", "P"]);
  const attachments = [{ name: "notes.txt", text: "A security review, with maximum rigor." }];
  const run = tribunal()
    .members(...members)
    .start({ question: "Implement a queue", attachments });
  const order = [];
  for await (const event of run) order.push(event.type === "custom" ? event.name : event.type);
  expect((await run.result).output).toMatchObject({ type: "code", depth: "balanced" });
  expect(order.slice(0, order.indexOf("call-start"))).toContain("intent");
  expect(sent(members, { phase: "ruling" })[0]?.prompt).toContain("working code");
});

test("a depth of one's own extends a standard one, and named rounds beat it", async () => {
  const options = {
    depth: "release",
    depths: { release: { extends: "exhaustive", judges: { justices: 1 } } },
    rounds: 2,
  } as const;
  const { phases } = await tribunal({ ...options, allRounds: true })
    .members(...holding(["P", "P"]))
    .run(question);
  expect([phases.bench.drawn.length, phases.debate.rounds.length, phases.freshEyes?.stands]).toEqual([1, 2, false]);
});

test.each([
  [{ dept: "quick" }, /"dept"/],
  [{ depth: "deep" }, /no depth "deep".*nuclear/],
  [{ depth: "constructor" }, /no depth "constructor"/],
  [{ rounds: 21 }, /limit is 20 rounds/],
  [{ rounds: Number.NaN }, /rounds/],
  [{ depths: { mine: { judges: { justices: [3, 1] } } } }, /depths.mine.judges.justices/],
  [{ instructions: { judge: "Be strict." } }, /"judge"/],
])("%j is refused by name", (options, message) => {
  expect(() => tribunal(options)).toThrow(message);
});
