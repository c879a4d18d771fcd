import { roundtable } from "enbanc";
import { mockJudge, mockModel } from "enbanc/mock";
import { expect, test } from "vitest";
import { codes, holding, question, sent } from "../testing/scenario.ts";

const five = ["P", "P", "P", "R", "S"];

test("each of three rounds goes to the seat's own model, and the judge reads who changed and why", async () => {
  const members = holding(five, { d: { concedesInRound: 1 } });
  const judge = mockJudge("j");
  const verdict = await roundtable()
    .members(...members)
    .bench([judge])
    .run(question);
  for (const { id, calls } of members)
    expect(calls.map(({ purpose, seat }) => `${purpose} ${seat}`)).toEqual([
      `opinion ${id}`,
      `reading ${id}`,
      `turn ${id}`,
      ...(id === "d" ? ["revision d"] : []),
    ]);
  expect(sent(members, { phase: "challenges" }).map(({ exhibits }) => exhibits.length)).toEqual([4, 4, 4, 4, 4]);
  expect(judge.calls[0].prompt.match(/why it (changed|kept)/gi).sort()).toEqual([
    "Why it changed",
    ...Array(4).fill("why it kept"),
  ]);
  expect(verdict).toMatchObject({ answer: "P", author: { model: "j" }, dissent: [{ seat: "e", position: "S" }] });
});

test("each analyst agrees with one point, and its dispute and refinement are answered", async () => {
  const { phases } = await roundtable()
    .members(...holding(five))
    .run(question);
  expect(phases.challenges.examinations.filter(({ seat, agree }) => agree.seat !== seat)).toHaveLength(5);
  expect(phases.debate.challenges.map(({ response }) => response?.outcome)).toEqual(Array(10).fill("defend"));
});

test("quick is two rounds", async () => {
  const verdict = await roundtable({ depth: "quick" })
    .members(...holding(["P", "P", "R"]))
    .run(question);
  expect([verdict.usage.calls, verdict.dissent, codes(verdict)]).toEqual([
    7,
    [{ seat: "c", summary: "R", position: "R" }],
    ["judge-shares-model"],
  ]);
});

test("the memo names seats, and code counts who responded", async () => {
  const judge = mockModel("j", ({ exhibits }) => {
    const { label } = exhibits.find(({ text }) => text.startsWith("R"));
    return {
      disagreements: [{ topic: "Speed", winner: label }],
      insight: { panelists: [label, label] },
      confidence: 7,
    };
  });
  const verdict = await roundtable()
    .members(...holding(five, { e: { fails: true } }))
    .chair(judge)
    .run(question);
  expect(verdict.output).toMatchObject({
    disagreements: [{ winner: "d" }],
    insight: { seats: ["d"] },
    confidence: 7,
    responded: 4,
    seated: 5,
  });
  expect([verdict.status, verdict.output.actions.length]).toEqual(["degraded", 3]);
});

test("each of six analysts reads all the others, and a new position is a full answer", async () => {
  const full = "P, and here is the whole case for it.";
  const members = holding([..."PPPRST"], { f: { concedesInRound: 1, revision: full } });
  const { phases } = await roundtable()
    .members(...members)
    .run(question);
  const read = [...sent(members, { purpose: "reading" }), ...sent(members, { purpose: "turn" })];
  expect(read.map(({ exhibits }) => exhibits.filter(({ label }) => label && label !== "own").length)).toEqual(
    Array(12).fill(5),
  );
  expect(phases.debate.positions[5].revision).toBe(full);
});
