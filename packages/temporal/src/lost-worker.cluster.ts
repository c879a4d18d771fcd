import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { entriesOf, readRun } from "enbanc";
import { expect, test } from "vitest";
import { kill, startCluster } from "./testing/cluster.ts";
import { never } from "./testing/endpoint.ts";

const { councils, endpoint, client, store, startWorker } = await startCluster();
const [victim, survivor] = await Promise.all([startWorker("victim"), startWorker("survivor")]);

test("200 councils over two workers, one killed midway, all finish with no completed call repeated", async () => {
  let isDoomed = false;
  const hits = endpoint.on("ticket", ({ key }) => {
    isDoomed ||= hits().length >= 600;
    return isDoomed && key === victim.key ? never : undefined;
  });
  const began = Date.now();
  const runs = Array.from({ length: 200 }, (_, n) => councils.plain.run(`ticket ${n}`, { budget: { usd: 5 } }));

  // A reply on its way to history is still in flight. So that the count can be exact, the victim's calls now hang.
  const held = () => hits().filter(({ key, state }) => key === victim.key && state !== "answered");
  await expect.poll(() => held().length).toBeGreaterThanOrEqual(10);
  await setTimeout(4000);
  await kill(victim.process);
  const [killedAt, sentByThen] = [Date.now(), hits().length];

  const verdicts = await Promise.all(runs);
  const seconds = (Date.now() - began) / 1000;
  expect(verdicts.map(({ status }) => status)).toEqual(Array(200).fill("complete"));
  const answered = hits().filter(({ state }) => state === "answered");
  expect(answered).toHaveLength(200 * 7);
  expect(new Set(answered.map(({ call }) => call)).size).toBe(200 * 7);
  expect(answered.some(({ key }) => key === victim.key)).toBe(true);
  expect(hits()).toHaveLength(200 * 7 + held().length);

  const records = await Promise.all(verdicts.map(({ id }) => readRun(store, id)));
  const failed = records.flatMap(({ entries }) => entriesOf(entries, "attempt").filter(({ cause }) => cause));
  const lost = failed.filter(({ cause }) => cause?.message.includes("lost with its worker"));
  expect(lost.length).toBeGreaterThanOrEqual(held().length);
  expect(lost.every(({ assumed, usd }) => assumed && Number(usd) > 0)).toBe(true);

  const takenOver = held().map(({ call }) => (answered.find((hit) => hit.call === call)?.at ?? 0) - killedAt);
  const figures = { seconds, sentByThen, inFlight: held().length, charged: lost.length };
  const otherFailures = failed.filter((attempt) => !lost.includes(attempt)).map(({ cause }) => cause?.message);
  console.info({ ...figures, otherFailures, takenOverMs: [Math.min(...takenOver), Math.max(...takenOver)] });
});

test("a call that keeps losing its worker is charged each time, and ends at the budget or the third loss", async () => {
  const losses = async (topic: string, usd: number) => {
    // The server is told what it would otherwise conclude from a missed heartbeat.
    const hits = endpoint.on(topic, async () => {
      const { pendingActivities } = (await client.workflow.getHandle(topic).describe()).raw;
      const activityId = pendingActivities?.[0]?.activityId ?? "";
      await client.activity.fail({ workflowId: topic, activityId }, new Error("The worker is gone."));
      return never;
    });
    const error = await councils.single.run(topic, { id: topic, budget: { usd } }).catch((error) => error);
    expect(error.usage).toMatchObject({ calls: hits().length, assumedUsd: error.usage.usd });
    expect(error.usage.usd).toBeLessThanOrEqual(usd + 1e-9);
    await expect.poll(() => hits().every(({ state }) => state === "dropped")).toBe(true);
    return { code: error.code, sent: hits().length };
  };
  expect(await Promise.all([losses("rich", 5), losses("poor", 0.5)])).toEqual([
    { code: "no-quorum", sent: 3 },
    { code: "budget", sent: 2 },
  ]);
});

test("a worker that is told to stop finishes its call first", async () => {
  await kill(victim.process);
  const exit = once(survivor.process, "exit");
  const hits = endpoint.on("stopping", () => {
    survivor.process.kill("SIGTERM");
    return setTimeout(2000, undefined);
  });
  await councils.single.submit("stopping soon");
  expect(await exit).toEqual([0, null]);
  expect(hits().map(({ state }) => state)).toEqual(["answered"]);
});
