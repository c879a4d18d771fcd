import { council, digest, entriesOf, memoryStore } from "enbanc";
import { mockModel, testClock } from "enbanc/mock";
import { sleep } from "enbanc/provider";
import { describe, expect, test } from "vitest";
import { askingOnce, question } from "../testing/scenario.ts";

/** A model that takes a second, unless `next` holds other delays for its coming calls. */
const pacedModel = (options) => {
  const next = [];
  return Object.assign(mockModel("m", { race: true, delay: () => next.shift() ?? 1000, ...options }), { next });
};

const attemptsOf = async (model, clock, store) => {
  const asked = askingOnce(model);
  const run = (store ? asked.store(store) : asked).start(question, { clock });
  await run.result;
  return entriesOf(run.record.entries, "attempt");
};

const warmUp = async (model, clock, store) => {
  for (let run = 0; run < 8; run++) expect(await attemptsOf(model, clock, store)).toHaveLength(1);
};

/** How long a run takes when its first attempt stalls. */
const stalledMs = async (model, clock, store) => {
  model.next.push(120_000);
  const before = clock.now();
  await attemptsOf(model, clock, store);
  return clock.now() - before;
};

describe("a stalled call", () => {
  test("is overtaken once it is far past the norm of earlier runs", async () => {
    const [model, clock] = [pacedModel(), testClock()];
    await warmUp(model, clock);
    model.next.push(120_000);
    const [stalled, racer] = await attemptsOf(model, clock);
    expect(stalled.cause.kind).toBe("cancelled");
    expect(stalled.ms).toBeLessThan(3000);
    expect(racer).toMatchObject({ raced: true, ms: 1000 });
    expect(clock.pending).toBe(0);
  });

  test("is overtaken by the norm of its own run, although its prompt is longer", async () => {
    const clock = testClock();
    const model = pacedModel();
    model.next.push(1000, 120_000);
    const wordy = (id) => mockModel(id, () => "word ".repeat(600));
    await council().members(model, wordy("b")).chair(mockModel("chair")).run(question, { clock });
    expect(clock.now()).toBeLessThan(10_000);
  });

  test("is overtaken late when nothing is known of its model", async () => {
    expect(await stalledMs(pacedModel(), testClock())).toBe(21_000);
  });

  test("is given longer by slow peers when nothing is known of its model", async () => {
    const clock = testClock();
    await attemptsOf(mockModel("peer", { race: true, delay: 15_000 }), clock);
    expect(await stalledMs(pacedModel(), clock)).toBeGreaterThan(40_000);
  });

  test("is not raced when the budget has no room for a second attempt", async () => {
    const model = pacedModel({ price: { input: 0, output: 100 } });
    model.next.push(120_000);
    await askingOnce(model).budget({ usd: 0.5 }).run(question, { clock: testClock() });
    expect(model.calls).toHaveLength(1);
  });
});

describe("stored runs", () => {
  test("teach a new process the norm", async () => {
    const store = memoryStore();
    await warmUp(pacedModel(), testClock(), store);
    expect(await stalledMs(pacedModel(), testClock(), store)).toBeLessThan(3000);
  });

  test("are read once, only the last few, and none after a large one", async () => {
    const inner = memoryStore();
    for (let run = 0; run < 40; run++) await inner.append(`old-${run}`, ['{"type":"attempt","torn']);
    const read = [];
    const store = { ...inner, read: (id) => inner.read(id).finally(() => id.startsWith("old") && read.push(id)) };
    await warmUp(pacedModel(), testClock(), store);
    expect(read).toHaveLength(12);

    await inner.append("old-large", ["x".repeat(2 ** 21)]);
    read.length = 0;
    await attemptsOf(pacedModel(), testClock(), store);
    expect(read).toEqual(["old-large"]);
  });

  test("that cannot be listed cost nothing", async () => {
    const store = { ...memoryStore(), list: () => Promise.reject(new Error("Denied.")) };
    expect(await attemptsOf(pacedModel(), testClock(), store)).toHaveLength(1);
  });
});

describe("a model that may be thinking", () => {
  const reshaped = (model, generate) => ({ ...model, generate: (request, options) => generate(request, options) });
  const billedForThought = (model) =>
    reshaped(model, async (...call) => ({
      ...(await model.generate(...call)),
      usage: { inputTokens: 99, outputTokens: 2000 },
    }));
  const notStreaming = (model) =>
    reshaped(model, (request, options) => model.generate(request, { ...options, onText: () => {} }));

  test.each([
    ["is known to reason", () => pacedModel({ reasoning: true })],
    ["bills for thought that it does not show", () => billedForThought(pacedModel())],
    ["does not stream", () => notStreaming(pacedModel())],
  ])("is never raced if it %s, however slow a hard question makes it", async (_, make) => {
    const [model, clock] = [make(), testClock()];
    await warmUp(model, clock);
    expect(await stalledMs(model, clock)).toBe(120_000);
    expect(model.calls).toHaveLength(9);
  });

  test("is raced only once if nothing is known of it", async () => {
    expect(await attemptsOf(pacedModel({ delay: 500_000 }), testClock())).toHaveLength(2);
  });

  test("is raced if it shows its thinking, but only once, and not while it thinks", async () => {
    const clock = testClock();
    const inner = mockModel("m", { race: true, reasoning: true, delay: 200_000 });
    const waits = [];
    const model = reshaped(inner, async (request, options) => {
      await sleep(clock, waits.shift() ?? 1000, options.signal);
      options.onProgress();
      return inner.generate(request, options);
    });
    await warmUp(model, clock);
    waits.push(120_000, 120_000);
    expect(await attemptsOf(model, clock)).toHaveLength(2);
    expect(inner.calls).toHaveLength(9);
  });
});

describe("on a healthy host", () => {
  test.each([1, 3, 20])("racing adds at most one call in twenty when it runs %i times as slow", async (factor) => {
    const clock = testClock();
    let slowdown = 1;
    let draws = 0;
    const jitter = () => 0.6 + Number.parseInt(digest(`${draws++}`).slice(0, 4), 16) / 2 ** 16;
    const members = [1, 2, 3, 4, 5, 6].map((speed) =>
      mockModel(`m${speed}`, { race: true, host: "one", delay: () => 500 * speed * slowdown * jitter() }),
    );
    const callsIn = async (runs) => {
      const before = draws;
      for (let run = 0; run < runs; run++) await askingOnce(...members).run(question, { clock });
      return draws - before;
    };
    await callsIn(30);
    slowdown = factor;
    expect(await callsIn(25)).toBeLessThanOrEqual(150 * 1.05);
  });

  test("a process that was too busy to hear the reply races nothing", async () => {
    const inner = testClock();
    let blocked = [0, 0];
    // Timers that fall due while the process is blocked fire when it is free, and before any input is read.
    const whenFree = (ms, lag) => {
      const due = inner.now() + ms;
      return due > blocked[0] && due < blocked[1] ? blocked[1] + lag - inner.now() : ms;
    };
    const clock = { now: inner.now, after: (ms, callback) => inner.after(whenFree(ms, 0), callback) };
    const model = mockModel("m", { race: true, delay: () => whenFree(1000, 5) });
    await warmUp(model, clock);
    blocked = [inner.now() + 200, inner.now() + 30_000];
    expect(await attemptsOf(model, clock)).toHaveLength(1);
  });
});
