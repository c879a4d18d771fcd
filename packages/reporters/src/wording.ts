import {
  type CaveatCode,
  entriesOf,
  type RunRecord,
  restoreNames,
  sealedSeat,
  type Usage,
  type Verdict,
} from "@enbanc/core";
import { dollars } from "@enbanc/core/internal";
import { counted, timestamp } from "@enbanc/protocols/internal";
import { withCitations } from "./evidence.ts";

export { lookupsOf, searchesInWords } from "./evidence.ts";
export { counted, timestamp };

/** "0.4 s", "42 s", "3 min 5 s". */
export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (ms < 9950) return `${(Math.max(0, ms) / 1000).toFixed(1)} s`;
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** A cost in a word or two. An unknown price is never shown as zero. */
export function briefCost({ usd, pricedUsd }: Pick<Usage, "usd" | "pricedUsd">): string {
  if (usd !== null) return dollars(usd);
  return pricedUsd > 0 ? `${dollars(pricedUsd)} + unknown` : "unknown";
}

/** A run's cost, with what is unknown and what is assumed. */
export function costOfRun({ usage, entries }: RunRecord): string {
  const attempts = entriesOf(entries, "attempt");
  const why = [
    ...(usage.calls > attempts.length ? ["had not ended"] : []),
    ...(attempts.some(({ assumed, usd }) => assumed && usd) ? ["reported no usage"] : []),
  ];
  const unpriced = new Set(attempts.flatMap(({ usd, model }) => (usd === null ? [model] : [])));
  const notes = [
    ...(unpriced.size ? [`no price is known for ${counted(unpriced.size, "model")}`] : []),
    ...(usage.assumedUsd > 0
      ? [`${dollars(usage.assumedUsd)} is an estimate, for calls that ${why.join(" or ")}`]
      : []),
  ];
  return briefCost(usage) + (notes.length ? ` (${notes.join("; ")})` : "");
}

/** The time that a run has been at work, without the pauses before it was resumed. */
export function workingTime({ entries }: RunRecord): number {
  let total = 0;
  let latest = 0;
  for (const entry of entries) {
    if (!("at" in entry) || entry.type === "note") continue;
    const end = entry.at + (entry.type === "attempt" || entry.type === "tool" ? entry.ms : 0);
    if (entry.type !== "run" && entry.type !== "resume") total += Math.max(0, end - latest);
    latest = Math.max(latest, end);
  }
  return total;
}

/** "complete", "degraded" or "contested" for a verdict, and otherwise "failed", "stopped" or "unfinished". */
export function statusOf({ verdict, failure }: RunRecord): string {
  return verdict?.status ?? (failure ? (failure.code === "aborted" ? "stopped" : "failed") : "unfinished");
}

/** How far the members back the answer, in counts: "2 of 3 agree (majority)". */
export function agreement({ run }: RunRecord, { consensus }: Verdict<unknown>): string {
  if (!consensus) return "not measured";
  const heard = consensus.blocs.flat().length;
  const seated = run.seats.filter(({ pool }) => pool === "member").length;
  const [backers = 0, ...rivals] = consensus.blocs.map(({ length }) => length);
  const notes = [
    consensus.type,
    ...(consensus.initialScore === consensus.score ? [] : [`${Math.round(consensus.initialScore * 100)}% at first`]),
    ...(seated > heard ? [`${seated} seated`] : []),
  ];
  const verb = rivals.every((size) => size < backers) ? "agree" : `${backers > 1 ? "back" : "backs"} the answer`;
  return `${backers || "none"} of ${heard} ${verb} (${notes.join("; ")})`;
}

const mostPositions = 5;

/** The vote by position, the answer's first: "Redis 2, Postgres 1". Empty unless some member disagrees. */
export function vote(record: RunRecord): string {
  const { blocs = [], labels = [] } = record.verdict?.consensus ?? {};
  if (blocs.length < 2) return "";
  const areNames = labels.every((label) => /^\p{L}[\p{L} -]*$/u.test(label));
  const counts = blocs.slice(0, mostPositions).map(({ length }, at) => {
    const label = named(record, labels[at] ?? "");
    return `${areNames ? label : `“${label}”`} ${length}`;
  });
  const rest = blocs.slice(mostPositions).flat().length;
  return [...counts, ...(rest ? [`others ${rest}`] : [])].join(", ");
}

/** Who wrote the answer: the chair, or the member whose text it kept. */
export function authorship({ verdict, phases }: RunRecord): string | undefined {
  if (!verdict?.author) return undefined;
  const { author, answer } = verdict;
  const [opinions, outputs] = [[phases.opinions].flat().map(Object), Object.values(phases).map(Object)];
  const source: string | undefined =
    outputs.findLast((output) => output.kept === true && output.answer === answer)?.adopts ??
    opinions.find(({ text }) => text === answer)?.seat;
  if (!source) return author.model;
  if (source === author.seat) return `${source}, with no chair`;
  return `${source === sealedSeat ? "the caller" : source}, and kept word for word by the chair (${author.model})`;
}

const contesting: readonly string[] = [
  "no-majority",
  "unattributed",
  "rejected",
  "judge-objects",
  "fresh-eyes-objects",
  "tie",
  "low-confidence",
] satisfies CaveatCode[];

/** The caveats' messages: those that make the verdict contested, and the others. */
export function caveatsOf(record: RunRecord): { contested: string[]; others: string[] } {
  const { status, caveats = [] } = record.verdict ?? {};
  // A ruling of judges may overrule the members and be complete, so `overruled` is the cause only when it is alone.
  const codes = caveats.some(({ code }) => contesting.includes(code)) ? contesting : ["overruled"];
  const messages = (contests: boolean): string[] =>
    caveats
      .filter(({ code }) => (status === "contested" && codes.includes(code)) === contests)
      .map(({ message }) => withSeats(record, message));
  return { contested: messages(true), others: messages(false) };
}

/** A model's text with "Panelist A" and the like replaced by the seats behind them. The answer stays as written. */
function withSeats({ run, verdict }: RunRecord, text: string): string {
  return text === verdict?.answer ? text : restoreNames(text, run.aliases, run.task);
}

/** A model's text for a person: with seats in place of aliases, and its sources' numbers in place of citations. */
export function named(record: RunRecord, text: string): string {
  return withCitations(record, withSeats(record, text), "plain");
}

/** The same for a model's Markdown, in which each number is a link. */
export function linked(record: RunRecord, text: string): string {
  return withCitations(record, withSeats(record, text), "markdown");
}
