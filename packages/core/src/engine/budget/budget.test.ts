import { council, definePhase, memoryStore, sharedBudget } from "enbanc";
import { mockModel, testClock } from "enbanc/mock";
import { describe, expect, test } from "vitest";
import { failureOf, holding, question } from "../../testing/scenario.ts";

const price = { input: 2, output: 10 };
const priced = (id, script, options) => mockModel(id, script, { price, delay: 100, ...options });
/** Writes as much as it is allowed. */
const verbose = (id) =>
  priced(id, ({ phase, maxOutputTokens }) => (phase === "opinions" ? "word".repeat(maxOutputTokens) : undefined));
const withoutUsage = (model) => ({
  ...model,
  generate: async (request, options) => ({ ...(await model.generate(request, options)), usage: undefined }),
});

describe("dollars", () => {
  test("usage adds up what each call cost", async () => {
    const { usage } = await council().members(priced("a"), priced("b")).run(question, { clock: testClock() });
    expect(usage).toMatchObject({ calls: 5, assumedUsd: 0 });
    expect(usage.usd).toBeCloseTo((usage.inputTokens * 2 + usage.outputTokens * 10) / 1e6, 12);
  });

  test("an unknown price is not zero, and no cap can cover it unless told to leave it out", async () => {
    const mystery = mockModel("mystery", { price: undefined });
    const mixed = council().members(priced("a"), mystery);
    expect(mixed.estimate(question)).toMatchObject({ usd: null, unpriced: ["mystery"] });
    expect((await failureOf(mixed.budget({ usd: 1 }).run(question))).message).toContain("mystery");
    expect(mystery.calls).toHaveLength(0);
    const { usage } = await mixed.budget({ usd: 1, pricedOnly: true }).run(question, { clock: testClock() });
    expect(usage.usd).toBeNull();
    expect(usage.pricedUsd).toBeGreaterThan(0);
  });

  test("a run whose estimate is over the cap is refused before any call, with the amount", async () => {
    const members = [priced("a"), priced("b")];
    const error = await failureOf(
      council()
        .members(...members)
        .budget({ usd: 0.01 })
        .run(question),
    );
    expect(error).toMatchObject({ code: "budget", usage: { calls: 0 } });
    expect(error.message).toMatch(/about \$0\.0\d+, and the budget allows \$0\.01/);
    expect(members[0].calls).toHaveLength(0);
  });

  test("the guess for a phase with no estimate shows in the estimate, and refuses no run", async () => {
    const plain = council().members(priced("a"), priced("b"));
    const logged = plain.phase(
      definePhase("log", {}, async () => "seen"),
      { after: "opinions" },
    );
    const usd = plain.estimate(question).usd * 1.05;
    expect(logged.estimate(question).usd).toBeGreaterThan(usd);
    expect((await logged.run(question, { budget: { usd }, clock: testClock() })).status).toBe("complete");
  });

  test.each([1, 1.3, 2, 3])(
    "a cap of %f times the estimate holds against members that write all they may",
    async (factor) => {
      const greedy = council().members(...[..."abcde"].map(verbose));
      const usd = greedy.estimate(question).usd * factor;
      const { usage } = await greedy.run(question, { budget: { usd }, clock: testClock() }).catch((error) => error);
      expect(usage.usd).toBeLessThanOrEqual(usd);
      expect(usage.usd).toBeGreaterThan(usd / 2);
    },
  );

  test("a cap just over the estimate is enough for replies of the usual length", async () => {
    const usual = (id) => priced(id, ({ phase }) => (phase === "opinions" ? "word".repeat(750) : undefined));
    const five = council().members(...[..."abcde"].map(usual));
    const verdict = await five.run(question, {
      budget: { usd: five.estimate(question).usd * 1.05 },
      clock: testClock(),
    });
    expect(verdict.status).toBe("complete");
  });

  test("missing usage counts against the cap at its ceiling, and enough is kept back for the verdict", async () => {
    const silent = council().members(...[..."abc"].map((id) => withoutUsage(priced(id))));
    const verdict = await silent.run(question, { budget: { usd: 0.15 }, clock: testClock() });
    expect(verdict.status).toBe("degraded");
    expect(verdict.caveats.map(({ code }) => code)).toContain("budget");
    expect(verdict.usage.assumedUsd).toBe(verdict.usage.usd);
    expect(verdict.usage.usd).toBeLessThanOrEqual(0.15 + 1e-9);
  });

  test("a spent budget resumes under a larger one, and counts what was spent", async () => {
    const members = [..."abc"].map(verbose);
    const greedy = council()
      .members(...members)
      .store(memoryStore());
    const error = await failureOf(
      greedy.run(question, { budget: { usd: greedy.estimate(question).usd * 1.01 }, clock: testClock() }),
    );
    expect(error.code).toBe("budget");
    expect(
      (await failureOf(greedy.resume(error.runId, { budget: { usd: error.usage.usd }, clock: testClock() }))).usage.usd,
    ).toBe(error.usage.usd);
    const verdict = await greedy.resume(error.runId, { budget: { usd: 5 }, clock: testClock() });
    expect(verdict.status).toBe("complete");
    expect(members[0].calls.filter(({ phase }) => phase === "opinions")).toHaveLength(1);
  });

  test("one shared budget caps many runs at once", async () => {
    const tenant = sharedBudget({ usd: 0.5 });
    const greedy = council()
      .members(...[..."abc"].map(verbose))
      .budget(tenant);
    const clock = testClock();
    const endings = await Promise.all(
      Array.from({ length: 20 }, () => greedy.run(question, { clock }).catch((error) => error)),
    );
    expect(endings.reduce((sum, { usage }) => sum + usage.usd, 0)).toBeCloseTo(tenant.spent, 9);
    expect(tenant.spent).toBeLessThanOrEqual(0.5);
    expect(endings.some(({ code }) => code === "budget")).toBe(true);
    expect(endings.some(({ answer }) => answer)).toBe(true);
  });
});

describe("seconds", () => {
  test("a straggler is dropped in time to write the verdict", async () => {
    const clock = testClock();
    const verdict = await council()
      .members(...holding([..."PPP"], { c: { delay: Infinity } }))
      .budget({ seconds: 100 })
      .run(question, { clock });
    expect(verdict).toMatchObject({ status: "degraded", answer: "P" });
    expect(clock.now()).toBeLessThan(100_000);
  });

  test("the run ends when they are spent", async () => {
    const clock = testClock();
    const slow = council()
      .members(...holding([..."PP"]))
      .chair(mockModel("chair", { delay: Infinity }))
      .budget({ seconds: 100 });
    expect((await failureOf(slow.run(question, { clock }))).code).toBe("budget");
    expect([clock.now(), clock.pending]).toEqual([100_000, 0]);
  });
});
