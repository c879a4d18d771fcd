// Prints the live tables of docs/accuracy.md: npx tsx packages/benchmarks/src/quality.ts FOLDER [--help]
import { join } from "node:path";
import { council, type Model } from "enbanc";
import { localBench } from "enbanc/local";
import { mockMember } from "enbanc/mock";
import { printMachine } from "./markdown.ts";
import { type Bench, refusing } from "./quality/bench.ts";
import { type Checkout, loadCheckout } from "./quality/checkout.ts";
import { readFlags } from "./quality/flags.ts";
import { lostAnswers, lostPairs } from "./quality/lost-cases.ts";
import { measureAnswers } from "./quality/measure-answers.ts";
import { measureReaders } from "./quality/measure-readers.ts";
import { cached } from "./quality/reply-cache.ts";
import { printAnswers, printReaders, printSpent } from "./quality/tables.ts";
import { Turns } from "./quality/turns.ts";
import { comparisons } from "./quality/workloads/agreement.ts";
import { casesIn, type Part, type Workload } from "./quality/workloads/case.ts";
import { formats } from "./quality/workloads/formats.ts";
import { functions } from "./quality/workloads/functions.ts";
import { wordProblems } from "./quality/workloads/word-problems.ts";

const flags = readFlags();
const questionsOf = { words: () => wordProblems(flags.data), code: () => functions, formats: () => formats };
const workloads = flags.workloads.flatMap((name) => (name === "agreement" ? [] : [{ name, all: questionsOf[name]() }]));
const toCompare = flags.workloads.includes("agreement") ? comparisons(flags.data) : [];

const councils: Checkout[] = flags.rows.includes("council") ? [{ name: "council", council, mockMember }] : [];
for (const { name, folder } of flags.checkout) {
  if (flags.rows.includes(name)) councils.push(await loadCheckout(name, folder));
}

const options = { parallel: flags.parallel, contextTokens: flags.context };
const turns = new Turns();
const load = async (models?: string[]): Promise<Model[]> =>
  (await localBench({ ...options, models })).map((model) =>
    cached(flags.keptOnly ? refusing(model) : turns.join(model), join(flags.out, "replies")),
  );
const members = await load(flags.members);
const [chair] = await load(flags.chair ? [flags.chair] : []);

async function measure(part: Part): Promise<void> {
  const chosen = <Case>(workload: Workload, cases: readonly Case[]): Case[] =>
    casesIn(part, workload, cases).slice(0, flags.cases);
  const bench: Bench = {
    members,
    chair,
    plain: flags.rows.includes("plain"),
    councils,
    concurrency: flags.concurrency,
    folder: join(flags.out, part),
    onProgress: (line) => flags.keptOnly || console.error(`${new Date().toTimeString().slice(0, 8)} ${part}, ${line}`),
  };
  const printLost = (lines: string[]): void => {
    if (part === "open" && lines.length) console.log(`${lines.join("\n")}\n`);
  };

  console.log(`### The ${part} cases\n`);
  if (workloads.length) {
    const questions = workloads.flatMap(({ name, all }) => chosen(name, all));
    const answers = await measureAnswers(bench, questions);
    printAnswers(answers, new Map(workloads.map(({ name, all }) => [name, all.map(({ id }) => id)])));
    printLost(lostAnswers(answers));
  }
  if (toCompare.length && councils.length) {
    const rows = await measureReaders(bench, chosen("agreement", toCompare));
    printReaders(rows);
    printLost(lostPairs(rows));
  }
}

for (const part of flags.parts) await measure(part);
printSpent(turns.spent);
printMachine();
