// Prints the lookup table of docs/accuracy.md: npx tsx packages/benchmarks/src/lookup.ts [--help]
import { join } from "node:path";
import { Command, Option } from "commander";
import { localBench } from "enbanc/local";
import { questions } from "./lookup/handbook.ts";
import { measureLookup, type Protocol, protocols } from "./lookup/measure-lookup.ts";
import { printMachine, printTable } from "./markdown.ts";
import { type Bench, refusing } from "./quality/bench.ts";
import { wholeNumber } from "./quality/flags.ts";
import { cached } from "./quality/reply-cache.ts";
import { count, printSpent } from "./quality/tables.ts";
import { Turns } from "./quality/turns.ts";

const names = Object.keys(protocols);
const flags = new Command("lookup")
  .description("Asks real local models about an invented handbook, with a tool that searches it and without.")
  .option("--out <folder>", "where replies and transcripts are kept", ".enbanc/lookup")
  .addOption(new Option("--protocols <names...>").choices(names).default(names))
  .option("--cases <count>", "only the first so many questions", wholeNumber)
  .option("--threads <count>", "a fixed number of threads", wholeNumber)
  .option("--kept-only", "call no model, and leave out the cases that would need one")
  .parse()
  .opts<{ out: string; protocols: Protocol[]; cases?: number; threads?: number; keptOnly?: boolean }>();

const turns = new Turns();
const models = await localBench({ threads: flags.threads, contextTokens: 4096 });
const bench: Bench = {
  members: models.map((model) =>
    cached(flags.keptOnly ? refusing(model) : turns.join(model), join(flags.out, "replies")),
  ),
  plain: false,
  councils: [],
  concurrency: 1,
  folder: flags.out,
  onProgress: (line) => console.error(`${new Date().toTimeString().slice(0, 8)} ${line}`),
};

const rows: string[][] = [];
for (const protocol of flags.protocols) {
  const chosen = questions.slice(0, flags.cases);
  const cases = await measureLookup(bench, protocol, true, chosen);
  const unaided = await measureLookup(bench, protocol, false, chosen);
  rows.push([
    protocol,
    ...[unaided, cases].map((row) => count(row.map(({ isRight }) => isRight))),
    ...models.map(({ id }) => count(cases.map(({ callers }) => callers.includes(id)))),
    count(cases.flatMap(({ citations }) => citations)) || "None made",
  ]);
}
const callers = models.map(({ id }) => `Called by ${id.replace("local:", "")}`);
printTable(["Protocol", "Right without the tool", "Right with it", ...callers, "Sound citations"], rows);
printSpent(turns.spent);
printMachine();
