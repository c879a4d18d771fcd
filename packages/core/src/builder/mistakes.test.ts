import { council, definePhase, opinions, SetupError } from "enbanc";
import { mockModel } from "enbanc/mock";
import { expect, test } from "vitest";
import * as z from "zod";

const models = [mockModel("a"), mockModel("b")];
const [a] = models;
const panel = council().members(...models);
const asking = (ask) => panel.phase(definePhase("own", {}, ask), { before: "opinions" }).run("Which?");

test.each([
  ["A budget takes { usd, seconds", () => panel.budget(1)],
  ['A budget has no "maxUsd"', () => panel.budget({ maxUsd: 1 })],
  ['A budget has no "dollars"', () => panel.run("Which?", { budget: { dollars: 1 } })],
  ['not the text "1"', () => panel.budget({ usd: "1" })],
  ['a run has no "abortSignal"', () => panel.run("Which?", { abortSignal: AbortSignal.abort() })],
  ["run({ question, attachments })", () => panel.run("Which?", { attachments: [] })],
  ["the earlier verdict itself", () => panel.run("Which?", { follows: "20270102-043012-k3f9x2ab" })],
  ["An attachment must be", () => panel.run({ question: "Which?", attachments: ["plan.md"] })],
  ["Spread a list", () => panel.members(models).run("Which?")],
  ["loadModel(spec)", () => panel.members({ model: a, fallback: "openai:x" }).run("Which?")],
  ['A seat has no "apiKey"', () => panel.members({ model: a, apiKey: "secret" }).run("Which?")],
  [".bench([a, b])", () => panel.bench(...models)],
  ["mapModels gave no model for a", () => panel.mapModels(() => {})],
  ["fileStore(folder)", () => panel.store(".runs")],
  ['not "huge"', () => panel.effort("huge")],
  ["agreeOn is a function", () => panel.output(z.object({ ship: z.boolean() }), { agreeOn: "ship" })],
  ['for "opinions" must be text', () => opinions({ instructions: { opinions: "Say." } })],
  ['{ after: "opinions" }', () => panel.phase(definePhase("own", { needs: [opinions] }, () => 1))],
])("a slip that no compiler caught is refused before any call: %s", async (message, mistake) => {
  const error = await (async () => mistake())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toContain(message);
  expect(a.calls).toEqual([]);
});

test.each([
  ["ctx.chair is undefined unless", (ctx) => ctx.ask(ctx.chair, { instructions: "Say." })],
  ["A query needs instructions", (ctx) => ctx.ask(ctx.members[0], "Say.")],
  ["A query needs instructions", (ctx) => ctx.gather(ctx.members, { prompt: "Say." })],
])("a phase that asks wrongly is told how: %s", async (message, ask) => {
  await expect(asking(ask)).rejects.toThrow(message);
  expect(a.calls).toEqual([]);
});
