// Takes one measurement in a process of its own, and prints it as JSON.
import { fileStore } from "enbanc/node";
import { Account } from "../simulation/account.ts";
import { fastClock } from "../simulation/endpoint.ts";
import { prose } from "../simulation/prose.ts";
import { instant } from "../simulation/world.ts";
import { crowd } from "./crowd.ts";
import { interfaceJobs, presetJobs } from "./jobs.ts";

async function timeJob(title: string, seats: number, bytes: number, folder: string): Promise<number> {
  const job = presetJobs[title] ?? interfaceJobs[title];
  if (!job) throw new Error(`There is no job "${title}".`);
  const account = new Account(instant, 1, fastClock(1));
  const store = fileStore(`${folder}/runs`);
  const work = await job({
    seats,
    text: prose(bytes, 0, "notes"),
    model: (name) => account.model(name),
    store,
    folder,
  });
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

const [title = "", first, second, folder = ""] = process.argv.slice(2);
const [count, size] = [Number(first), Number(second)];
console.log(
  JSON.stringify(
    title.endsWith("crowd")
      ? await crowd(count, size, title === "stored crowd")
      : await timeJob(title, count, size, folder),
  ),
);
