import { entriesOf, type RunRecord, restoreNames, type Usage, type Verdict } from "@enbanc/core";
import { dollars } from "@enbanc/core/internal";

/** "1 call", "2,000 calls". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "0.4 s", "42 s", "3 min 5 s". */
export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (ms < 9950) return `${(Math.max(0, ms) / 1000).toFixed(1)} s`;
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** "2027-01-02 04:30 UTC". */
export function timestamp(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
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
    const end = entry.at + (entry.type === "attempt" ? entry.ms : 0);
    if (entry.type !== "run" && entry.type !== "resume") total += Math.max(0, end - latest);
    latest = Math.max(latest, end);
  }
  return total;
}

/** "complete", "degraded" or "contested" for a verdict, and otherwise "failed", "stopped" or "unfinished". */
export function statusOf({ verdict, failure }: RunRecord): string {
  return verdict?.status ?? (failure ? (failure.code === "aborted" ? "stopped" : "failed") : "unfinished");
}

/** How far the members agree, in counts: "2 of 3 agree (majority)". */
export function agreement({ run }: RunRecord, { consensus }: Verdict<unknown>): string {
  if (!consensus) return "not measured";
  const heard = consensus.blocs.flat().length;
  const seated = run.seats.filter(({ pool }) => pool === "member").length;
  const largest = Math.max(...consensus.blocs.map(({ length }) => length));
  const notes = [
    consensus.type,
    ...(consensus.initialScore === consensus.score ? [] : [`${Math.round(consensus.initialScore * 100)}% at first`]),
    ...(seated > heard ? [`${seated} seated`] : []),
  ];
  return `${largest > 1 ? `${largest} of ${heard} agree` : `no two of ${heard} agree`} (${notes.join("; ")})`;
}

/** A model's text with "Panelist A" and the like replaced by the seats behind them. The answer stays as written. */
export function named({ run, verdict }: RunRecord, text: string): string {
  return text === verdict?.answer ? text : restoreNames(text, run.aliases, run.task);
}
