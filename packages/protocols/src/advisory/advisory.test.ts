import { roleSets } from "@enbanc/protocols/internal";
import { advisory } from "enbanc";
import { mockJudge, mockModel } from "enbanc/mock";
import { expect, test } from "vitest";
import { codes, holding, question, sent } from "../testing/scenario.ts";

test.each(Object.keys(roleSets))("one model holds five isolated seats with the roles of %s", async (roles) => {
  const model = mockModel("m");
  const verdict = await advisory({ roles }).members(model).run(question);
  const asked = sent(model, { phase: "opinions" });
  expect(asked.map(({ prompt }) => prompt.split(".")[0])).toEqual(
    roleSets[roles].map(({ role }) => `Your role: ${role}`),
  );
  expect([new Set(asked.map(({ seat }) => seat)).size, asked.flatMap(({ exhibits }) => exhibits)]).toEqual([5, []]);
  expect([verdict.output.allAlike, codes(verdict)]).toEqual([true, ["all-alike"]]);
});

test("roles may be the user's own, in the options or on the members", () => {
  const [a, b] = holding(["P", "P"]);
  const seats = (council) => council.plan.members.map(({ id, role }) => `${id} ${role}`);
  const own = advisory({ roles: ["lawyer", { role: "cook", brief: "Taste it." }, "nurse"] });
  expect(seats(own.members({ model: a, role: "pilot" }, b))).toEqual(["a pilot", "b cook", "a#2 nurse"]);
  expect(seats(advisory().members({ model: a, role: "pilot" }, { model: b, role: "cook" }))).toEqual([
    "a pilot",
    "b cook",
  ]);
  expect(() => advisory({ roles: "markets" })).toThrow(/one of general, product-idea, feature, market/);
});

test("the brief's constraints and artefact reach every call", async () => {
  const model = mockModel("m");
  const council = advisory().members(model);
  await council.run({ question, constraints: ["Two engineers"], artefact: "A one-page plan" });
  for (const { brief } of model.calls) expect(brief[0].text).toMatch(/- Two engineers[\s\S]*A one-page plan/);
  await expect(council.run({ question: " ", constraints: "None" })).rejects.toThrow(/question is empty/);
});

test("readers see no role, even one that its holder names", async () => {
  const model = mockModel("m", ({ prompt }) => {
    const [, role] = prompt.match(/^Your role: (.*)\./m) ?? [];
    return { answer: `As the ${role}, I say wait. From a ${role}'s perspective it is early.` };
  });
  await advisory({ roles: "market" }).members(model).run(question);
  const read = model.calls.flatMap(({ exhibits }) => exhibits.map(({ text }) => text));
  expect(read.join()).toContain("I say wait.");
  expect(read.join()).not.toContain("analyst");
});

test("the chair reads every opinion, every review and the ranking, and the dissent survives", async () => {
  const chair = mockJudge("w");
  const verdict = await advisory()
    .members(...holding(["P", "P", "P", "P", "R"]))
    .chair(chair)
    .run(question);
  const { exhibits, prompt } = chair.calls[0];
  expect(exhibits.filter(({ label }) => label)).toHaveLength(5);
  expect(exhibits.filter(({ text }) => /^Best fit: .*biggest risk.*Keep from /s.test(text))).toHaveLength(5);
  expect(prompt).toMatch(/were ranked: .* > [A-E]\./);
  expect(verdict.output).toMatchObject({ recommendation: "P", nextAction: "P", allAlike: false });
  expect([verdict.output.ranking.at(-1), verdict.dissent]).toEqual([
    ["e"],
    [{ seat: "e", summary: "R", position: "R" }],
  ]);
  for (const { seat, ranking } of verdict.phases.review.ballots) expect(ranking).not.toContain(seat);
});

test("reviewers say which risk and why an answer is overconfident, and the chair reads both", async () => {
  const said = { risk: "The licence may change.", overclaim: "It cites no load test." };
  const adviser = mockModel("m", ({ exhibits }) => ({ ...said, overconfident: exhibits[0]?.label }));
  const chair = mockJudge("w");
  const { phases } = await advisory().members(adviser).chair(chair).run(question);
  expect(phases.review.ballots).toMatchObject(Array(5).fill(said));
  for (const text of Object.values(said)) expect(chair.calls[0].prompt).toContain(text);
});
