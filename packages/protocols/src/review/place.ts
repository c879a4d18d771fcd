import type { Part } from "./parts.ts";
import type { Line, Source } from "./sources.ts";

/** Where a reviewer says a fault is. `file` counts from one, and is left out when the part has only one. */
export interface Citation {
  file?: number;
  line: number;
  code: string;
}

/** Shorter quotations, such as a closing brace, say nothing about where they are from. */
const shortestQuotation = 6;

const squeezed = (text: string): string => text.replace(/\s+/g, "");

/**
 * The place that a citation means, if it exists. Models copy code better than they copy numbers, so a quotation that
 * is found settles it. Otherwise the line must be one that was shown.
 */
export function placeOf(part: Part, { file = 1, line, code }: Citation): { file: string; line: number } | undefined {
  const named = part.length === 1 ? part[0] : part[file - 1];
  const quoted = squeezed(
    code
      .trim()
      .split("\n", 1)[0]
      ?.replace(/^(?:\d+ ?[+-]? ?\||[+-](?= ))/, "") ?? "",
  );
  const quoting = (source: Source | undefined): Line[] =>
    quoted.length < shortestQuotation
      ? []
      : (source?.lines ?? []).filter(({ text }) => squeezed(text).includes(quoted));
  const nearest = (lines: Line[]): Line | undefined =>
    lines.toSorted((a, b) => Math.abs(a.at - line) - Math.abs(b.at - line))[0];

  const source = quoting(named).length
    ? named
    : (part.find((other) => quoting(other).some(({ at }) => at === line)) ?? named);
  const found = nearest(quoting(source)) ?? source?.lines.find(({ at }) => at === line);
  if (source && found) return { file: source.path, line: found.at };
  const [only, ...others] = part.filter((other) => quoting(other).length);
  return only && !others.length ? { file: only.path, line: nearest(quoting(only))?.at ?? line } : undefined;
}
