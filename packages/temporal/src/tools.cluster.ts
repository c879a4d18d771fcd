import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { entriesOf, readRun } from "enbanc";
import { expect, test } from "vitest";
import { startCluster } from "./testing/cluster.ts";

const { councils, local, store, folder, startWorker } = await startCluster();
const worker = (await startWorker("one")).process.pid;
const noted = async () => (await readFile(join(folder, "lookups.log"), "utf8")).trim().split("\n").sort();

test("context runs once on the client and each lookup once on a worker, for the verdict that a process gives", async () => {
  const run = () => councils.researchers.run("Refund?", { id: "research", seed: 7 });
  const verdict = await run();
  expect(await run()).toEqual(verdict);
  expect(await noted()).toEqual([`context ${process.pid}`, `order-42 ${worker}`, `order-throws ${worker}`]);
  expect(verdict.status).toBe("complete");
  expect(verdict.sources.map(({ tool, seats }) => `${tool} ${seats}`).sort()).toEqual([
    "getOrder a,b",
    "getOrder c",
    "web a,b,c",
  ]);
  expect(await local.researchers.replay(await readRun(store, "research")).result).toEqual(verdict);
  expect(await local.researchers.run("Refund?", { id: "research", seed: 7 })).toEqual(verdict);
});

test("a tool that hangs is stopped on its worker, and its seat goes on", async () => {
  const { id, status } = await councils.waiting.run("Refund?");
  expect(status).toBe("complete");
  expect(entriesOf((await readRun(store, id)).entries, "tool")).toMatchObject([
    { output: { error: "The tool gave no result in 3 s." } },
  ]);
  await expect.poll(noted, { timeout: 20_000 }).toContain(`stopped ${worker}`);
});
