import { council, definePhase, memoryStore, opinions, sharedBudget } from "enbanc";
import { mockModel, replay, testClock } from "enbanc/mock";
import { describe, expect, test } from "vitest";
import { done, failureOf, holding, question } from "../../testing/scenario.ts";

const price = { input: 2, output: 10 };

test("a call that is aborted between its admission and its sending costs nothing", async () => {
  const model = mockModel("a", { price });
  const run = council().members(model).start(question);
  run.on("call-start", () => run.abort());
  expect([(await failureOf(run.result)).usage.usd, model.calls]).toEqual([0, []]);
});

test("a listener may throw what cannot be made into text", async () => {
  const run = council()
    .members(...holding([..."PP"]))
    .start(question)
    .on("phase-start", () => {
      throw Object.create(null);
    });
  expect((await run.result).status).toBe("complete");
});

describe("an effect that is under way when its run ends", () => {
  const aborted = async (ms) => {
    const clock = testClock();
    const effects = [];
    const open = () => new Promise((resolve) => clock.after(effects.push(ms) > 1 ? 0 : ms, () => resolve("T-1")));
    const filing = council()
      .members(mockModel("a"))
      .phase(definePhase("ticket", {}, (ctx) => ctx.record("open", open)))
      .phase(done)
      .store(memoryStore());
    const run = filing.start(question, { clock });
    clock.after(1000, () => run.abort());
    const { code, record } = await failureOf(run.result);
    const endedAt = clock.now();
    await new Promise((resolve) => clock.after(100_000, resolve));
    expect([code, run.record.entries]).toEqual(["aborted", record.entries]);
    expect((await filing.resume(run.id, { clock })).phases.ticket).toBe("T-1");
    return { endedAt, effects: effects.length };
  };

  test("is waited for and journalled, so that it happens once", async () => {
    expect(await aborted(3000)).toEqual({ endedAt: 3000, effects: 1 });
  });

  test("is given up after ten seconds", async () => {
    expect(await aborted(60_000)).toEqual({ endedAt: 11_000, effects: 2 });
  });
});

test("whom a run heard does not bind a resumed run that must ask them again", async () => {
  const store = memoryStore();
  const broken = definePhase("broken", {}, () => Promise.reject(new Error("Bug.")));
  const fast = council().pace("fast").store(store);
  const before = fast.members(...holding([..."PPP"], { c: { delay: 9000 } })).phase(opinions());
  const { runId } = await failureOf(before.phase(broken).run(question, { clock: testClock() }));

  const after = fast
    .members(...holding([..."PPP"], { a: { fails: true } }))
    .phase(opinions({ instructions: "Why?" }))
    .phase(done);
  const run = after.reopen(runId, { clock: testClock() });
  const verdict = await run.result;
  expect(verdict.phases.opinions.map(({ seat }) => seat)).toEqual(["b", "c"]);
  expect(await replay(run.record, after)).toEqual(verdict);
});

test("a failure that nothing depended on is tried again, however many resumes were cut short", async () => {
  let attempt = 0;
  const members = holding([..."PPP"], {
    b: { fails: () => attempt === 0, delay: () => (attempt === 1 ? Infinity : 0) },
    c: { delay: () => (attempt === 0 ? Infinity : 0) },
  });
  const three = council()
    .members(...members)
    .store(memoryStore());
  const clock = testClock();
  for (; attempt < 2; attempt++) {
    const run = three.start(question, { id: "run", clock });
    clock.after(1000, () => run.abort());
    await failureOf(run.result);
  }
  expect((await three.resume("run", { clock })).status).toBe("complete");
});

test("what a run kept back of a shared budget goes to its own verdict, not to other runs", async () => {
  const clock = testClock();
  const tenant = sharedBudget({ usd: 0.5 });
  const asking = (name, final, times) =>
    definePhase(
      name,
      { estimate: ({ members }) => [{ seats: members, reads: 0, writes: 750, final }] },
      async (ctx) => {
        const outcomes = [];
        for (let round = 0; round < times; round++)
          outcomes.push(await ctx.ask(ctx.members[0], { instructions: "Go.", round, final }));
        return outcomes.map(({ ok }) => ok);
      },
    );
  const spender = mockModel("spender", ({ maxOutputTokens }) => "word".repeat(maxOutputTokens), { price, delay: 1000 });
  const patient = mockModel("patient", {
    price,
    delay: ({ phase }) => (phase === "argue" ? 100 : 5000),
    fails: ({ phase }) => phase === "write" && patient.calls.length < 4 && "transient",
  });
  const own = council()
    .members(patient)
    .phase(asking("argue", false, 1))
    .phase(asking("write", true, 1))
    .phase(done);
  const rival = council()
    .members(spender)
    .phase(asking("spend", false, 20))
    .phase(done);
  const [{ phases }] = await Promise.all(
    [own, rival, rival, rival].map((each) => each.run(question, { budget: tenant, clock })),
  );
  expect(phases.write).toEqual([true]);
  expect(tenant.spent).toBeLessThanOrEqual(0.5);
});
