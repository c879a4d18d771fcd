import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { figure, judged, printTable } from "../markdown.ts";
import { Account } from "../simulation/account.ts";
import { fastClock, openEndpoint } from "../simulation/endpoint.ts";
import { prose, question } from "../simulation/prose.ts";
import { instant, names } from "../simulation/world.ts";
import { quantile } from "../speed/sample.ts";
import { built } from "./bundle.ts";
import { interfaceJobs, presetJobs } from "./jobs.ts";

interface Measured {
  /** The whole process's time. */
  ms: number;
  megabytes: number;
  stdout: string;
}

const reportsPeak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Runs Node with no key or setting from this environment. */
async function node(args: string[], cwd = tmpdir()): Promise<Measured> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, ["--import", reportsPeak, ...args], {
    cwd,
    env: { HOME: cwd },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  if (code !== 0) throw new Error(`${args.slice(0, 4).join(" ")} failed:\n${stderr}`);
  return { ms: performance.now() - startedAt, megabytes: (Number(/\d+\s*$/.exec(stderr)) * 1024) / 1e6, stdout };
}

type Size = [seats: number, bytes: number];
type Measure = (size: Size, folder: string) => Promise<Omit<Measured, "stdout">>;

const mebibyte = 2 ** 20;

/** `widest` is the most seats that are given 20 MiB. */
async function printSizes(
  heading: string,
  widest: number,
  measures: [title: string, measure: Measure][],
): Promise<void> {
  const sizes = [
    ...[3, 12, 64].map((seats): Size => [seats, 1024]),
    ...[1, 20].map((size): Size => [3, size * mebibyte]),
  ];
  sizes.push([widest, 20 * mebibyte]);
  const rows: string[][] = [];
  for (const [title, measure] of measures) {
    const cells = [title];
    for (const size of sizes) {
      const folder = mkdtempSync(join(tmpdir(), "enbanc-scale-"));
      try {
        const { ms, megabytes } = await measure(size, folder);
        cells.push([figure(ms), figure(megabytes), figure(journalBytes(folder) / 1e6, 2)].join(" / "));
      } finally {
        rmSync(folder, { recursive: true });
      }
    }
    rows.push(cells);
  }
  const columns = sizes.map(
    ([seats, bytes]) => `${seats} seats, ${bytes < mebibyte ? "1 KB" : `${bytes / mebibyte} MiB`}`,
  );
  printTable([`${heading}: ms / peak MB / journal MB`, ...columns], rows);
}

function journalBytes(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("journal.jsonl"))
    .reduce((sum, path) => sum + statSync(join(folder, path)).size, 0);
}

function probed(title: string): [string, Measure] {
  return [
    title,
    async (size, folder) => {
      const { stdout, megabytes } = await node([built.probe, title, ...size.map(String), folder], folder);
      return { ms: Number(stdout), megabytes };
    },
  ];
}

/** The whole process, with every call sent through the OpenAI SDK to the endpoint on loopback. */
const commandLine: Measure = async ([seats, bytes], folder) => {
  const endpoint = await openEndpoint();
  endpoint.serve(new Account(instant, 1, fastClock(1)));
  writeFileSync(join(folder, "notes.txt"), prose(bytes, 0, "notes"));
  const members = names("m", seats).flatMap((name) => ["--member", `${name}@${endpoint.baseURL}`]);
  const args = [built.bin, "ask", question, ...members, "--attach", "notes.txt", "--runs-dir", "runs"];
  return node(args, folder).finally(endpoint.close);
};

export function printPresets(): Promise<void> {
  return printSizes("Preset", 64, Object.keys(presetJobs).map(probed));
}

export function printInterfaces(): Promise<void> {
  return printSizes("Interface", 12, [
    ...Object.keys(interfaceJobs).map(probed),
    ["Command line, on loopback", commandLine],
  ]);
}

export async function printOverhead(): Promise<void> {
  const rows: string[][] = [];
  for (const runs of [1, 100, 1000]) {
    const row = [figure(runs)];
    for (const probe of ["crowd", "stored crowd"]) {
      const { stdout, megabytes } = await node([built.probe, probe, `${runs}`, `${1000 / runs}`]);
      const ms = Number(stdout);
      row.push(judged(`${figure(ms, 2)} ms`, ms < 0.3), judged(`${figure(megabytes)} MB`, megabytes <= 500));
    }
    rows.push(row);
  }
  const figures = ["Processor time a call (target 0.3 ms)", "Peak memory (target 500 MB)"];
  printTable(["Councils of 5 at once", ...figures, "Time with `memoryStore`", "Memory with it"], rows);
}

export async function printStartUp(): Promise<void> {
  const commands: Record<string, string[]> = {
    "Bare `node`": ["--input-type=module", "-e", ""],
    "`enbanc --help`": [built.bin, "--help"],
    '`import "enbanc"`': ["--input-type=module", "-e", `import ${JSON.stringify(pathToFileURL(built.index))}`],
  };
  const times = Object.values(commands).map((): number[] => []);
  for (let round = 0; round < 21; round++) {
    for (const [at, args] of Object.values(commands).entries()) times[at]?.push((await node(args)).ms);
  }
  const medians = times.map((ms) => quantile(ms, 0.5));
  const rows = Object.keys(commands).map((title, at) => {
    const more = Number(medians[at]) - Number(medians[0]);
    return [title, `${figure(Number(medians[at]))} ms`, at ? judged(`${figure(more)} ms`, more <= 100) : ""];
  });
  printTable(["Start-up", "Median of 21", "Over bare `node` (target 100 ms)"], rows);
}
