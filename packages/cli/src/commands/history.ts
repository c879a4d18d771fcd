import { readRun, SetupError } from "@enbanc/core";
import { messageOf } from "@enbanc/core/internal";
import type { FileStore } from "@enbanc/node";
import { aligned, clipped, oneLine, wording } from "@enbanc/reporters";
import type { Flags } from "../flags.ts";
import type { Io } from "../io.ts";
import { isScreen, say, sayJson } from "../output.ts";
import { storeFrom } from "../settings.ts";

interface HistoryFlags extends Flags {
  limit?: number;
  prune?: number;
}

interface Listed {
  id: string;
  at: number;
  status: string;
  protocol?: string;
  usd?: number | null;
  pricedUsd?: number;
  /** For a damaged journal, what is wrong with it. */
  question: string;
  answer?: string;
}

const day = 86_400_000;

export async function run(words: string[], flags: HistoryFlags, io: Io): Promise<number> {
  if (flags.prune === undefined ? flags.dryRun : words.length || flags.limit) {
    throw new SetupError(
      "--prune goes by age alone, with no search words or --limit, and --dry-run goes only with it.",
    );
  }
  const store = await storeFrom(flags, io);
  if (flags.prune !== undefined) return prune(store, flags.prune, flags, io);

  const { limit = 20 } = flags;
  const fold = (text: string): string => text.normalize().toLowerCase();
  const found: Listed[] = [];
  for (const stored of await store.recent()) {
    io.signal.throwIfAborted();
    const listed = await describe(store, stored);
    const text = fold([listed.id, listed.question, listed.answer].join("\n"));
    if (words.every((word) => text.includes(fold(word))) && found.push(listed) > limit) break;
  }
  const shown = found.slice(0, limit);
  if (flags.json) sayJson(io.stdout, shown);
  else say(io.stdout, ...linesFor(shown, (isScreen(io.stdout) && io.stdout.columns) || undefined));
  if (!found.length) say(io.stderr, `No runs ${words.length ? "match " : ""}in ${store.dir}.`);
  if (found.length > limit) say(io.stderr, "There are more. Raise --limit, or search.");
  return 0;
}

async function describe(store: FileStore, { id, at }: { id: string; at: number }): Promise<Listed> {
  try {
    const record = await readRun(store, id);
    const { run, usage, verdict } = record;
    const { usd, pricedUsd } = usage;
    const status = wording.statusOf(record);
    return {
      id,
      at: run.at,
      status,
      protocol: run.protocol,
      usd,
      pricedUsd,
      question: run.task.question,
      answer: verdict?.answer,
    };
  } catch (error) {
    return { id, at, status: "damaged", question: messageOf(error) };
  }
}

/** In a window too narrow for both, the question goes under the rest. */
function linesFor(runs: readonly Listed[], columns = Infinity): string[] {
  const facts = aligned(
    runs.map(({ id, status, protocol = "", usd = null, pricedUsd = 0 }) =>
      [id, status, protocol, wording.briefCost({ usd, pricedUsd })].map((cell) => oneLine(cell)),
    ),
  );
  const width = Math.max(...facts.map(({ length }) => length));
  return runs.flatMap(({ question }, index) => {
    const [start = "", asked] = [facts[index], oneLine(question, 200)];
    const lines = columns - width < 40 ? [start, `  ${asked}`] : [`${start.padEnd(width)}  ${asked}`];
    return lines.map((line) => clipped(line, columns - 1));
  });
}

async function prune(store: FileStore, age: number, { dryRun, json }: Flags, io: Io): Promise<number> {
  const old = (await store.recent()).filter(({ at }) => at < Date.now() - age * day);
  const pruned: string[] = [];
  for (const { id } of old) {
    io.signal.throwIfAborted();
    try {
      // A journal that cannot be read may be another program's, or a newer release's.
      await readRun(store, id);
      if (!dryRun) await store.remove(id);
      pruned.push(id);
    } catch (error) {
      say(io.stderr, `Kept ${id}. ${messageOf(error)}`);
    }
  }
  if (json) sayJson(io.stdout, pruned);
  else say(io.stdout, ...pruned);
  const what = `${wording.counted(pruned.length, "run")} older than ${wording.counted(age, "day")}`;
  say(io.stderr, `${dryRun ? "Would delete" : "Deleted"} ${what}.`);
  return pruned.length === old.length ? 0 : 1;
}
