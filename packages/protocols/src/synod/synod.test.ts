import { synodModeOf } from "@enbanc/protocols/internal";
import { synod } from "enbanc";
import { mockJudge, mockModel } from "enbanc/mock";
import { expect, expectTypeOf, test } from "vitest";
import { codes, holding, question, sent, split } from "../testing/scenario.ts";

const all = (options) => ({ a: options, b: options, c: options });
const seated = (members, judge = mockJudge("j")) =>
  synod()
    .members(...members)
    .bench([judge]);

test.each([
  ["Review this migration", "review", "medium", ["issues"]],
  ["Design a rate limiter", "design", "high", ["approach", "tradeOffs", "steps"]],
  ["Why does the worker keep failing?", "debug", "high", ["cause", "evidence", "fix", "prevention"]],
  ["Brainstorm names", "idea", "medium", ["ideas"]],
  [question, "general", "low", ["keyPoints"]],
])("%j takes the mode %s, with its own effort and result", async (asked, mode, effort, fields) => {
  const members = holding(split);
  const { output } = await seated(members).run(asked);
  expect([synodModeOf(asked), output.mode]).toEqual([mode, mode]);
  expect(Object.keys(output)).toEqual(expect.arrayContaining(fields));
  expect(new Set(sent(members).map((call) => call.effort))).toEqual(new Set([effort]));
});

test("a named mode types the result, and the council's effort beats the mode's", async () => {
  const members = holding(split);
  const { output } = await synod({ mode: "debug" })
    .members(...members)
    .effort("low")
    .run("Review this");
  expectTypeOf(output.cause).toEqualTypeOf<string>();
  expect([output.cause, members[0].calls[0].effort]).toEqual(["Postgres", "low"]);
});

test("trust is C × R × I / S over the others' mean grades, and nobody grades itself", async () => {
  const grader = (id, credibility) =>
    mockModel(id, () => ({ credibility, reliability: 0.8, relevance: 0.5, bias: 0.2 }));
  const { output, phases } = await seated([grader("a", 1), grader("b", 0.5), grader("c", 0.1)]).run(question);
  expect(phases.critique.grades.filter(({ from, to }) => from === to)).toEqual([]);
  expect(output.contributions.map(({ trust }) => trust)).toEqual([
    { score: 0.6, band: "caution" },
    { score: 1.1, band: "reliable" },
    { score: 1.5, band: "primary" },
  ]);
});

test("an excluded answer never reaches the judge, and stays in the record and the dissent, even as a majority", async () => {
  const judge = mockJudge("j");
  const verdict = await seated(holding(["Bad", "Bad", "Good"], all({ trusts: { Bad: 0.2 } })), judge).run("Which?");
  expect(judge.calls[0].exhibits.flatMap(({ label, text }) => (label ? text.split("\n")[0] : []))).toEqual(["Good"]);
  expect(verdict.phases.opinions).toHaveLength(3);
  expect(verdict.answer).toBe("Good");
  for (const seat of ["a", "b"]) expect(verdict.dissent).toContainEqual({ seat, summary: "Bad", position: "Bad" });
  expect(codes(verdict).filter((code) => code === "excluded")).toHaveLength(2);
});

test("when all are excluded the best is kept, and confidence is capped", async () => {
  const members = holding(["P", "P", "P"], { a: { trusts: 0.1 }, b: { trusts: 0.3 }, c: { trusts: 0.4 } });
  const verdict = await seated(members).run(question);
  expect(verdict.output.contributions.map(({ excluded }) => excluded)).toEqual([false, true, true]);
  expect([verdict.confidence.value, verdict.dissent]).toEqual([0.6, []]);
  expect(codes(verdict)).toContain("all-excluded");
});

test("the court is skipped only when all agree with high confidence", async () => {
  const courtOf = async (members) => (await seated(members).run(question)).phases.court;
  expect(await courtOf(holding(["P", "P", "P"]))).toBeNull();
  expect(await courtOf(holding(["P", "P", "P"], { b: { confidence: 0.7 } }))).not.toBeNull();
  expect(await courtOf(holding(split))).not.toBeNull();
});

test("a rival prosecutes the most trusted answer, the defence sees the charge, and the judge sees both", async () => {
  const members = holding(["Postgres", "Postgres", "Redis"], { a: { trusts: { Postgres: 2 } } });
  const judge = mockJudge("j");
  const verdict = await seated(members, judge).run(question);
  expect(verdict.phases.court).toMatchObject({ defendant: "b", prosecution: { seat: "c" }, defence: { seat: "b" } });
  expect(sent(members, { step: "defence" })[0].exhibits.at(-1)).toMatchObject({ title: "The charge", text: "Redis" });
  for (const { prompt } of sent(members, { phase: "court" })) expect(prompt).toContain("never to reach agreement");
  expect(judge.calls[0].prompt).toContain("Prosecution:\nRedis\n\nDefence:\nPostgres");
  expect([verdict.author?.model, Math.max(...members.map(({ calls }) => calls.length))]).toEqual(["j", 3]);
});

test("only an unsure member may defer, and its view is kept with half the weight", async () => {
  const weightOf = async (c) => {
    const verdict = await seated(holding(split, { c: { trusts: 2, ...c } })).run(question);
    expect(verdict.dissent).toEqual([{ seat: "c", summary: "Redis", position: "Redis" }]);
    return verdict.output.contributions[2].weight;
  };
  expect(await weightOf({ confidence: 0.4 })).toBe(0.1);
  expect(await weightOf({ confidence: 0.4, defers: true })).toBe(0.05);
  expect(await weightOf({ confidence: 0.5, defers: true })).toBe(0.1);
});

test("votes are weighted by trust and rescaled confidence, so a sure minority can lead", async () => {
  const verdict = await seated(holding(split, { a: { confidence: 0.7 }, b: { confidence: 0.7 } })).run(question);
  expect(verdict.output.vote).toEqual([
    { seats: ["c"], share: 1 / 1.6 },
    { seats: ["a", "b"], share: expect.closeTo(0.375) },
  ]);
  expect([verdict.answer, codes(verdict)]).toEqual(["Redis", ["overruled"]]);
});

test("the result names seats where the judge wrote aliases", async () => {
  const judge = mockModel("j", ({ exhibits }) => ({
    ruling: `Panelist ${exhibits[0].label} prevails, with option (A).`,
  }));
  const { output } = await seated(holding(split), judge).run(question);
  expect(output.ruling).toBe(`${output.adopts} prevails, with option (A).`);
});

test("a sealed answer that is most trusted stands trial, with a counsel to defend it", async () => {
  const members = holding(["P", "P"], all({ trusts: { Mine: 2 } }));
  const { phases } = await seated(members).run({ question, sealed: "Mine" });
  expect(phases.court).toMatchObject({ defendant: "sealed", defence: { seat: "counsel" } });
});

test("solvers get different roles, unless they have their own", async () => {
  const [a, b, c, d] = holding([..."PPPP"]);
  await seated([a, b, c, { model: d, role: "lawyer" }]).run(question);
  const roles = [a, b, c, d].map(({ calls }) => calls[0].prompt.match(/Your role: (\w+)/)[1]);
  expect(roles).toEqual(["architect", "explorer", "validator", "lawyer"]);
});

test("both sides of the court read what the critique round found", async () => {
  const members = ["a", "b"].map((id) =>
    mockModel(id, () => ({ answer: id, flaw: `Found by ${id}.`, confidence: 0.7 })),
  );
  const { court } = (await seated(members).run(question)).phases;
  const pleas = sent(members, { phase: "court" });
  expect(pleas.map(({ prompt }) => prompt.includes(`Found by ${court.prosecution.seat}.`))).toEqual([true, true]);
});

test("a review's result holds as many issues as were found", async () => {
  const judge = mockModel("j", () => ({ issues: Array(12).fill({}) }));
  const { output } = await seated(holding(split), judge).run("Review this migration");
  expect(output.issues).toHaveLength(12);
});
