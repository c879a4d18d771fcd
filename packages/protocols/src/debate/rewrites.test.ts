import { roundtable, tribunal } from "enbanc";
import { mockJudge, mockMember, mockModel } from "enbanc/mock";
import { expect, test } from "vitest";
import { holding, judges, question, sent } from "../testing/scenario.ts";

const mended = "Postgres, with SKIP LOCKED";
const answersIn = ({ exhibits }) =>
  exhibits
    .filter(({ label }) => label)
    .map(({ text }) => text)
    .sort();

test("an advocate that concedes a fault rewrites its answer, which judges read and the chair can keep", async () => {
  const members = holding(["Postgres", "Postgres"], { a: { revision: mended } });
  const panel = judges(3, { prefers: mended });
  const verdict = await tribunal({ depth: "thorough" })
    .members(...members)
    .bench(panel)
    .run(question);
  const rewrites = sent(members, { step: "rewrite" });
  expect(rewrites.map(({ seat, schema }) => [seat, schema])).toEqual([["a", undefined]]);
  expect(rewrites[0].prompt).toContain("This is a mock challenge.");
  expect(sent(panel).map(answersIn)).toEqual(Array(3).fill(["Postgres", mended]));
  expect(verdict).toMatchObject({ answer: mended, status: "complete", consensus: { type: "unanimous" }, dissent: [] });
});

test("a rewrite that fails, refuses or names a panelist leaves the first answer standing", async () => {
  for (const a of [
    { revision: mended, fails: ({ step }) => step === "rewrite" },
    { revision: "I'm sorry, but I can't help with that." },
    { revision: "As Panelist B says, add an index." },
  ]) {
    const panel = judges(1);
    await tribunal({ depth: "balanced" })
      .members(...holding(["Postgres", "Redis"], { a }))
      .bench(panel)
      .run(question);
    expect(answersIn(panel[0].calls[0])).toEqual(["Postgres", "Redis"]);
  }
});

test("one that changed sides and could not rewrite is not delivered with its old answer", async () => {
  const c = { concedesInRound: 1, fails: ({ step }) => step === "rewrite" };
  const chair = mockMember("chair");
  await roundtable()
    .members(...holding(["Postgres", "Postgres", "Redis"], { c }))
    .chair(chair)
    .run(question);
  const shown = chair.calls[0].exhibits.filter(({ label }) => label).map(({ kind, text }) => `${kind} ${text}`);
  expect(shown.sort()).toEqual(["answer Postgres", "answer Postgres", "position Postgres"]);
});

test("agreement does not end a debate while a challenge is open", async () => {
  const quibbler = mockModel("b", ({ round, step }) => ({
    answer: "Postgres",
    finalAnswers: { A: "Postgres", B: "Postgres", own: "Postgres" },
    ...(step === "turn" && round === 1 && { counter: { objection: "It deadlocks." } }),
  }));
  const { phases } = await tribunal({ depth: "thorough" })
    .members(...holding(["Postgres"]), quibbler)
    .bench(judges(3))
    .run(question);
  expect([phases.debate.ending, ...phases.debate.rounds.map(({ blocs }) => blocs.length)]).toEqual(["agreement", 1, 1]);
  expect(phases.debate.challenges.at(-1)).toMatchObject({ text: "It deadlocks.", response: { round: 2 } });
});

test("the chair reads every challenge that went unanswered", async () => {
  const chair = mockJudge("chair");
  const members = holding(["Postgres", "Postgres", "Redis"], { c: { fails: ({ step }) => step === "turn" } });
  await tribunal({ depth: "thorough" })
    .members(...members)
    .bench(judges(3))
    .chair(chair)
    .run(question);
  expect(chair.calls[0].prompt.match(/\(not answered\): This is a mock challenge\./g)).toHaveLength(2);
});
