import type { RunRecord } from "@enbanc/core";
import { checkKeys } from "@enbanc/core/internal";
import { citedSources, lookupsInWords } from "../evidence.ts";
import {
  agreement,
  authorship,
  caveatsOf,
  costOfRun,
  counted,
  duration,
  named,
  statusOf,
  vote,
  workingTime,
} from "../wording.ts";
import { painter, type Style, wrapped } from "./layout.ts";
import { oneLine, printable } from "./printable.ts";

export interface SummaryOptions {
  colour?: boolean;
  /** Where to wrap. By default, nowhere. */
  columns?: number;
  /** Each dissent has one line. Its reasons follow, cut after this many characters, so 0 leaves them out. */
  dissentLength?: number;
}

const styles: Record<string, Style> = { complete: "green", degraded: "yellow", contested: "yellow" };

/** What a person must see beside the answer: its sources, the dissent, the caveats, the agreement and the cost. */
export function terminalSummary(record: RunRecord, options: SummaryOptions = {}): string {
  checkKeys("terminalSummary()", options, ["colour", "columns", "dissentLength"]);
  const { colour = false, columns = Infinity, dissentLength = Infinity } = options;
  const paint = painter(colour);
  const { verdict, failure, usage } = record;
  const indented = (text: string, first: string, rest: string): string[] =>
    wrapped(printable(text).trim(), columns - 3).map((line, at) => (at ? rest : first) + line);

  const bar = paint("yellow", "│ ");
  const dissent = (verdict?.dissent ?? []).flatMap(({ seat, ...said }) => {
    const [summary, position] = [named(record, said.summary), named(record, said.position)];
    const lead = `Dissent from ${oneLine(seat)}:`;
    const [first = "", ...rest] = indented(`${lead} ${summary}`, "", "  ");
    const line = [first.replace(lead, () => paint("bold", lead)), ...rest];
    if (position === summary || dissentLength === 0) return line;
    const start = position.slice(0, dissentLength).replace(/\s\S{0,30}$|\p{Cs}$/u, "");
    const text = position.length > dissentLength ? `${start} … (the rest is in final-output.md)` : position;
    return [...line, ...indented(text, bar, bar)];
  });
  if (dissentLength === 0 && verdict?.dissent.some(({ summary, position }) => position !== summary))
    dissent.push("The reasons are in final-output.md.");
  const listed = (title: string, messages: readonly string[]): string[] =>
    messages.length ? [paint("bold", title), ...messages.flatMap((message) => indented(message, "- ", "  "))] : [];
  const { contested, others } = caveatsOf(record);
  const account = Object.entries({ "Vote:": vote(record), "Written by": authorship(record) }).flatMap(([name, fact]) =>
    fact ? indented(`${name} ${oneLine(fact)}`, "", "  ") : [],
  );
  // A URL is left unwrapped, so that it can be copied.
  const sources = citedSources(record).flatMap(({ number, title, url }) => [
    ...indented(`[${number}] ${oneLine(title)}`, "", "  "),
    ...(url && url !== title ? [`    ${url}`] : []),
  ]);
  const status = statusOf(record);
  const facts = [
    ...(verdict?.consensus ? [agreement(record, verdict)] : []),
    `${counted(usage.calls, "call")} in ${duration(workingTime(record))}`,
    lookupsInWords(record),
    `cost ${costOfRun(record)}`,
  ];
  const footer = wrapped([status, ...facts].filter(Boolean).join(" · "), columns - 1).join("\n");
  return [
    sources.length ? [paint("bold", "Sources"), ...sources] : [],
    dissent,
    listed("Why it is contested", contested),
    listed("Caveats", others),
    !verdict && failure ? [printable(failure.message)] : [],
    [...account, footer.replace(status, paint(styles[status] ?? "red", status))],
  ]
    .filter(({ length }) => length)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
