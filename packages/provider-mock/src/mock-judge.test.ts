import { tribunal } from "enbanc";
import { mockJudge, mockMember } from "enbanc/mock";
import { expect, test } from "vitest";

const advocates = (third = {}, long = "") => [
  mockMember("a", { position: `Postgres${long}` }),
  mockMember("b", { position: `Postgres${long}` }),
  mockMember("c", { position: "Redis", ...third }),
];
const judged = (options) =>
  tribunal({ depth: "balanced" })
    .members(...advocates())
    .bench([mockJudge("j", options)]);

test.each([
  [{}, "complete", "accept", "Postgres"],
  [{ rulings: ["synthesise"] }, "complete", "synthesise", "Postgres"],
  [{ rulings: ["remand", "accept"] }, "complete", "accept", "Postgres"],
  [{ rulings: ["remand"] }, "contested", "remand", "Postgres"],
  [{ prefers: "Redis" }, "complete", "accept", "Redis"],
])("a judge with %j gives the same result in runs made at once", async (options, status, decision, answer) => {
  const council = judged(options);
  for (const verdict of await Promise.all([1, 2, 3].map((seed) => council.run("Which?", { seed }))))
    expect(verdict).toMatchObject({ status, answer, output: { decision } });
});

test.each([1, 2, 3])("a member concedes in round %i and no sooner, however long the positions", async (round) => {
  const members = advocates({ concedesInRound: round }, " is durable.".repeat(60));
  const { phases, consensus } = await tribunal({ depth: "rigorous" })
    .members(...members)
    .run("Which?");
  expect([phases.debate.rounds.length, consensus?.type]).toEqual([round, "unanimous"]);
});
