import type { RunRecord } from "@enbanc/core";
import { checkKeys } from "@enbanc/core/internal";
import { agreement, costOfRun, counted, duration, named, statusOf, workingTime } from "../wording.ts";
import { painter, type Style, wrapped } from "./layout.ts";
import { oneLine, printable } from "./printable.ts";

export interface SummaryOptions {
  colour?: boolean;
  /** Where to wrap. By default, nowhere. */
  columns?: number;
  /** A longer dissent is cut after this many characters, and says so. */
  dissentLength?: number;
}

const styles: Record<string, Style> = { complete: "green", degraded: "yellow", contested: "yellow" };

/** What a person must see beside the answer: the dissent, the caveats, the agreement and the cost. */
export function terminalSummary(record: RunRecord, options: SummaryOptions = {}): string {
  checkKeys("terminalSummary()", options, ["colour", "columns", "dissentLength"]);
  const { colour = false, columns = Infinity, dissentLength = Infinity } = options;
  const paint = painter(colour);
  const { verdict, failure, usage } = record;
  const indented = (text: string, first: string, rest: string): string[] =>
    wrapped(printable(named(record, text)).trim(), columns - 3).map((line, at) => (at ? rest : first) + line);

  const bar = paint("yellow", "│ ");
  const dissent = (verdict?.dissent ?? []).map(({ seat, position }) => {
    const start = position.slice(0, dissentLength).replace(/\s\S{0,30}$|\p{Cs}$/u, "");
    const text = position.length > dissentLength ? `${start} … (the rest is in final-output.md)` : position;
    return [paint("bold", `Dissent from ${oneLine(seat)}`), ...indented(text, bar, bar)];
  });
  const caveats = (verdict?.caveats ?? []).flatMap(({ message }) => indented(message, "- ", "  "));
  const status = statusOf(record);
  const facts = [
    ...(verdict?.consensus ? [agreement(record, verdict)] : []),
    `${counted(usage.calls, "call")} in ${duration(workingTime(record))}`,
    `cost ${costOfRun(record)}`,
  ];
  const footer = wrapped([status, ...facts].join(" · "), columns - 1).join("\n");
  return [
    ...dissent,
    caveats.length ? [paint("bold", "Caveats"), ...caveats] : [],
    !verdict && failure ? [printable(failure.message)] : [],
    [footer.replace(status, paint(styles[status] ?? "red", status))],
  ]
    .filter(({ length }) => length)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
