import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Worker } from "@temporalio/worker";
import { DeliberationError, entriesOf, formatJournal, memoryStore, readRun, SetupError, type Verdict } from "enbanc";
import { fileStore } from "enbanc/node";
import { onCluster, workerOptions } from "enbanc/temporal";
import { beforeAll, describe, expect, expectTypeOf, test, vi } from "vitest";
import { startCluster } from "./testing/cluster.ts";
import { never } from "./testing/endpoint.ts";

const { councils, local, endpoint, client, store, folder, startWorker } = await startCluster();
const keys: string[] = [];
const stuck = endpoint.on("stuck", () => never);

beforeAll(async () => {
  for (const { key } of await Promise.all([startWorker("one"), startWorker("two")])) keys.push(key);
  // Done first, because a host's queue takes half a minute to notice that a council is gone.
  const id = await councils.narrow.submit("stuck");
  await vi.waitUntil(() => stuck().length === 2, 300_000);
  await client.workflow.getHandle(id).terminate();
});

async function failureOf(run: Promise<unknown>): Promise<DeliberationError> {
  const error = await run.catch((error: unknown) => error);
  expect(error).toBeInstanceOf(DeliberationError);
  return error as DeliberationError;
}

const rounded = (verdict: Verdict<unknown, unknown>) => ({
  ...verdict,
  usage: { ...verdict.usage, usd: verdict.usage.usd?.toFixed(9), pricedUsd: verdict.usage.pricedUsd.toFixed(9) },
});

describe("the same council", () => {
  test("gives the verdict and the journal that it gives in process", async () => {
    endpoint.on("same");
    const here = local.typed.start("same question", { id: "same", seed: 7 });
    const verdict = await councils.typed.run("same question", { id: "same", seed: 7 });
    expectTypeOf(verdict).toEqualTypeOf<Awaited<typeof here.result>>();
    expect(verdict).toMatchObject({ status: "complete", output: { ship: true } });
    expect(rounded(verdict)).toEqual(rounded(await here.result));

    const record = await readRun(store, "same");
    const outline = (entries: typeof record.entries) =>
      entries.map((entry) => [entry.type, "key" in entry && entry.key, "fingerprint" in entry && entry.fingerprint]);
    expect(outline(record.entries).sort()).toEqual(outline(here.record?.entries ?? []).sort());
    expect((await local.typed.replay(record).result).phases).toEqual(verdict.phases);
  });

  test("runs once for one id, however many callers ask", async () => {
    const hits = endpoint.on("once");
    const run = () => councils.single.run("once only", { id: "once" });
    const [first, ...others] = await Promise.all([run(), run(), run()]);
    expect([...others, await run(), await councils.single.resume("once")]).toEqual(Array(4).fill(first));
    expect(hits()).toHaveLength(1);
    await expect(councils.single.run("another task", { id: "once" })).rejects.toThrow("with another task");
  });

  test("fails with the same error, holds no key, and resumes without repeating a reply", async () => {
    const hits = endpoint.on("fails", async ({ model }) => {
      if (model === "a") return undefined;
      await expect.poll(() => hits().some(({ state }) => state === "answered")).toBe(true);
      await setTimeout(2000);
      return { status: 401 };
    });
    const error = await failureOf(councils.plain.run("fails at first", { id: "fails" }));
    expect(error).toMatchObject({ code: "no-quorum", runId: "fails", causes: [{ kind: "auth" }, { kind: "auth" }] });
    expect(error.usage.usd).toBeGreaterThan(0);
    expect(hits().map(({ key }) => keys.includes(key))).toEqual([true, true, true]);

    const history = await client.workflow.getHandle("fails").fetchHistory();
    const kept = JSON.stringify(history, (_, value) => (typeof value?.data === "string" ? atob(value.data) : value));
    expect(kept).toContain("Scripted failure");
    expect(kept + formatJournal(await readRun(store, "fails"))).not.toContain("secret-key");

    endpoint.on("fails");
    expect((await councils.plain.resume("fails")).status).toBe("complete");
    expect(hits().filter(({ call }) => call === hits().find(({ model }) => model === "a")?.call)).toHaveLength(1);
  });

  test("names a mistake in the setup", async () => {
    const unknown = onCluster({ other: local.single }, { client, store }).other;
    await expect(unknown.run("q")).rejects.toThrow(/no council "other".*plain/);
    await expect(councils.fickle.run("q")).rejects.toThrow("other phases or settings");
    const apart = onCluster(local, { client, store: memoryStore() }).single;
    await expect(apart.run("q")).rejects.toThrow("must share one store");
    await expect(apart.run("q")).rejects.toBeInstanceOf(SetupError);
  });
});

const diff = "--- a/sum.ts\n+++ b/sum.ts\n@@ -1 +1 @@\n-a + b\n+a - b\n";
const presets = ["court", "synodic", "advisers", "analysts", "reviewers", "consultant", "deciders"] as const;

test.concurrent.for(presets)("the preset behind %s gives its in-process verdict", async (name, { expect }) => {
  const input = (name === "reviewers" ? { diff } : "Postgres or Redis?") as never;
  const options = { id: name, seed: 3 };
  const verdict = await councils[name].run(input, options);
  expect(verdict.usage.calls).toBeGreaterThan(0);
  expect(verdict).toEqual(await local[name].run(input, options));
});

describe("retries", () => {
  test("are the dispatcher's alone", async () => {
    const hits = endpoint.on("down", () => ({ status: 500 }));
    const error = await failureOf(councils.single.run("down for good"));
    expect(hits()).toHaveLength(3);
    expect(error).toMatchObject({ causes: [{ kind: "transient" }], usage: { calls: 3, usd: 0 } });
  });

  test("stop where the budget does", async () => {
    const hits = endpoint.on("dear", () => ({ breaks: true }));
    const error = await failureOf(councils.single.run("dear retries", { budget: { usd: 0.5 } }));
    expect(error.code).toBe("budget");
    expect(hits()).toHaveLength(2);
    const mostBilled = hits().reduce((usd, { maxTokens, bytes }) => usd + (maxTokens * 100 + bytes / 4) / 1e6, 0);
    expect(mostBilled).toBeLessThanOrEqual(0.5 + 1e-9);
    expect(error.usage.pricedUsd).toBeLessThanOrEqual(mostBilled);

    const refusal = await failureOf(councils.single.run("dear from the start", { budget: { usd: 0.001 } }));
    expect(refusal).toMatchObject({ code: "budget", record: undefined, usage: { calls: 0 } });
  });

  test("race a stalled call, and both attempts are accounted for", async () => {
    const warm = endpoint.on("warm");
    while (new Set(warm().map(({ key }) => key)).size < 2)
      await Promise.all([1, 2, 3].map((n) => councils.racing.run(`warm up ${n}`)));
    const hits = endpoint.on("stalls", () => (hits().length === 1 ? never : undefined));
    const { id } = await councils.racing.run("stalls once");
    const attempts = entriesOf((await readRun(store, id)).entries, "attempt");
    expect(attempts.find(({ raced }) => !raced)).toMatchObject({ cause: { kind: "cancelled" }, assumed: true });
    expect(attempts.filter(({ cause }) => !cause)).toMatchObject([{ raced: true }]);
  });
});

describe("a call is closed at its host", () => {
  test("when the run is aborted, which can then be resumed", async () => {
    const hits = endpoint.on("aborted", () => never);
    const controller = new AbortController();
    const run = failureOf(councils.plain.run("aborted midway", { signal: controller.signal, id: "aborted" }));
    await expect.poll(() => hits().length).toBe(3);
    controller.abort();
    expect(await run).toMatchObject({ code: "aborted", usage: { calls: 3 } });
    await expect.poll(() => hits().map(({ state }) => state)).toEqual(["dropped", "dropped", "dropped"]);
    expect((await client.workflow.getHandle("aborted").describe()).status.name).toBe("CANCELLED");
    endpoint.on("aborted");
    expect((await councils.plain.resume("aborted")).status).toBe("complete");
  });

  test("when the time budget runs out", async () => {
    const hits = endpoint.on("late", () => never);
    expect(await failureOf(councils.single.run("late", { budget: { seconds: 3 } }))).toMatchObject({ code: "budget" });
    await expect.poll(() => hits().filter(({ state }) => state === "open")).toEqual([]);
  });
});

describe("large content", () => {
  const historyBytes = async (id: string) => (await client.workflow.getHandle(id).describe()).historySize;

  test("20 MiB of attachments, and a reply of 3 MiB", async () => {
    const text = "A long reply. ".repeat(225_000).trim();
    const hits = endpoint.on("large", () => ({ text }));
    const attachments = [
      { name: "scan.png", mediaType: "image/png", data: new Uint8Array(15 * 2 ** 20).fill(7) },
      { name: "log.txt", text: "--- ".repeat((5 * 2 ** 20) / 4) },
    ];
    const verdict = await councils.single.run({ question: "large files", attachments });
    expect(verdict.answer === text).toBe(true);
    expect(hits().map(({ bytes }) => bytes > 25 * 2 ** 20)).toEqual([true]);
    expect(await historyBytes(verdict.id)).toBeLessThan(50_000);
  });

  test("a transcript wider than one message", async () => {
    const text = (model: string) => `${model} says: ${"Wordy opinion. ".repeat(28_000)}`;
    const hits = endpoint.on("wide", ({ model, bytes }) => (bytes < 1e4 ? { text: text(model) } : {}));
    const verdict = await councils.wide.run("wide panel");
    expect(verdict).toMatchObject({ status: "complete", usage: { calls: 13 } });
    expect(hits().at(-1)?.bytes).toBeGreaterThan(4 * 2 ** 20);
    expect(await historyBytes(verdict.id)).toBeLessThan(100_000);
  });
});

describe("a phase's side effects", () => {
  test("run once on a worker, and not again when the history is replayed", async () => {
    const hits = endpoint.on("effects", ({ model }) => (model === "c" ? { status: 400 } : {}));
    const { phases, id } = await councils.recording.run("effects");
    expect(phases.notify).toEqual({ refusal: "No such ticket.", pid: expect.any(Number) });

    const payloads = fileStore(join(folder, "payloads"));
    const options = await workerOptions(new URL("./testing/councils.ts", import.meta.url), { store, payloads });
    const history = await client.workflow.getHandle(id).fetchHistory();
    await Worker.runReplayHistory(options, history, id);
    expect(await readFile(join(folder, "effects.log"), "utf8")).toBe("effects throws\neffects heard 2\n");
    expect(hits()).toHaveLength(4);

    const input = history.events?.[0]?.workflowExecutionStartedEventAttributes?.input?.payloads?.[0] ?? {};
    input.data = Buffer.from(JSON.stringify({ council: "plain", id, budget: {} }));
    await expect(Worker.runReplayHistory(options, history, id)).rejects.toThrow(/nondeterminism/i);
  });

  test("are refused outside ctx.record, as is a model with no seat", async () => {
    const unrecorded = await failureOf(councils.unrecorded.run("q"));
    expect(unrecorded).toMatchObject({ code: "phase-failed", message: expect.stringContaining("ctx.record") });
    expect((await failureOf(councils.unseated.run("q"))).message).toContain("must have a seat");
  });
});

describe("a host's limits hold across workers", () => {
  test("its concurrency, even when a council that held places is terminated", async () => {
    let most = 0;
    const hits = endpoint.on("narrow", async () => {
      most = Math.max(most, [...hits(), ...stuck()].filter(({ state }) => state === "open").length);
      return setTimeout(400, undefined);
    });
    await Promise.all([1, 2, 3, 4, 5, 6].map((n) => councils.narrow.run(`narrow ${n}`)));
    expect(hits()).toHaveLength(18);
    expect(new Set(hits().map(({ key }) => key)).size).toBe(2);
    expect(most).toBe(2);
  });

  test("its request to wait", async () => {
    const hits = endpoint.on("busy", () => (hits().length > 1 ? {} : { status: 429, headers: { "retry-after": "8" } }));
    const refused = councils.single.run("busy first");
    const pause = client.workflow.getHandle(`enbanc:pause:${new URL(endpoint.url).host}`);
    await expect.poll(() => pause.describe().catch(() => undefined)).toBeDefined();
    await Promise.all([refused, ...Array.from({ length: 16 }, (_, n) => councils.single.run(`busy ${n}`))]);
    const [first, ...later] = hits();
    expect(new Set(later.map(({ key }) => key)).size).toBe(2);
    expect(Math.min(...later.map(({ at }) => at))).toBeGreaterThanOrEqual((first?.at ?? 0) + 8000);
  });
});
