import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { openCases, type Part, parts, type Workload } from "./workloads/case.ts";

const workloadNames = Object.keys(openCases);

export interface Flags {
  data: string;
  out: string;
  workloads: Workload[];
  cases?: number;
  parts: Part[];
  rows: string[];
  members?: string[];
  chair?: string;
  checkout: { name: string; folder: string }[];
  concurrency: number;
  parallel: number;
  context?: number;
  keptOnly?: boolean;
}

const ownRows = ["plain", "council"];

export function readFlags(): Flags {
  const command = new Command("quality")
    .description("Measures answers from real local models. Every reply is kept, so a rerun continues.")
    .argument("<folder>", "the data that docs/accuracy.md describes")
    .option("--out <folder>", "where replies and transcripts are kept", ".enbanc/quality")
    .addOption(new Option("--workloads <names...>").choices(workloadNames).default(workloadNames))
    .option("--cases <count>", "only the first so many of each workload", wholeNumber)
    .addOption(new Option("--parts <names...>", "which cases, each reported apart").choices(parts).default(["open"]))
    .option("--rows <names...>", "plain, council or a checkout's name (default: all)")
    .option("--members <models...>", "local models, by name or GGUF path (default: the local bench)")
    .option("--chair <model>", "a local model that chairs (default: the council's own rule)")
    .option("--checkout <name=folder>", "add rows for another checkout's council", addCheckout, [])
    .option("--concurrency <count>", "cases to run at once", wholeNumber, 8)
    .option("--parallel <count>", "calls to one model that are decoded together", wholeNumber, 4)
    .option("--context <tokens>", "each call's context (default: the local provider's)", wholeNumber)
    .option("--kept-only", "call no model, and leave out the cases that would need one")
    .parse();
  const flags = command.opts<Omit<Flags, "data" | "rows"> & { rows?: string[] }>();
  const known = [...ownRows, ...flags.checkout.map(({ name }) => name)];
  const { rows = known } = flags;
  const unknown = rows.find((row) => !known.includes(row));
  if (unknown) command.error(`There is no row "${unknown}". The rows are: ${known.join(", ")}.`);
  return { ...flags, rows, data: command.processedArgs[0] };
}

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number over zero.");
  return Number(text);
}

function addCheckout(text: string, earlier: Flags["checkout"]): Flags["checkout"] {
  const [, name, folder] = /^([\w-]+)=(.+)$/.exec(text) ?? [];
  if (!name || !folder) throw new InvalidArgumentError("Give a name and a folder, as in before=../enbanc-before.");
  if (ownRows.includes(name) || earlier.some((other) => other.name === name))
    throw new InvalidArgumentError(`There is already a row "${name}".`);
  if (!existsSync(join(folder, "node_modules")))
    throw new InvalidArgumentError(`${folder} must be a checkout of enbanc in which pnpm install has run.`);
  return [...earlier, { name, folder }];
}
