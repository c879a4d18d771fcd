import picocolors from "picocolors";
import widthOf from "string-width";
import wrapAnsi from "wrap-ansi";

export { widthOf };

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";
export type Paint = (style: Style, text: string) => string;

/** Colours text, or leaves it as it is. */
export function painter(colour: boolean): Paint {
  const colours = picocolors.createColors(colour);
  return (style, text) => text && colours[style](text);
}

/** A line cut to fit, with an ellipsis if it was. */
export function clipped(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  const [start = ""] = wrapAnsi(text, Math.max(1, columns - 1), { hard: true, wordWrap: false, trim: false }).split(
    "\n",
  );
  return widthOf(start) < columns ? `${start}…` : "…";
}

/** A line cut or padded to exactly this width. */
export function fitted(text: string, columns: number): string {
  const kept = clipped(text, columns);
  return kept + " ".repeat(Math.max(0, columns - widthOf(kept)));
}

/** Plain text as lines no wider than `columns`, broken at spaces where there are any. An indented line stays indented. */
export function wrapped(text: string, columns: number): string[] {
  return text
    .replaceAll("\t", "  ")
    .split("\n")
    .flatMap((line) => {
      if (widthOf(line) <= columns) return line;
      const indent = " ".repeat(Math.max(0, Math.min(line.search(/[^ ]/), columns / 2)));
      const rows = wrapAnsi(line, Math.max(2, columns - indent.length), { hard: true }).split("\n");
      return rows.map((row) => indent + row);
    });
}

/** Markdown with its prose wrapped. Code, tables and lines with a very long word, such as a URL, stay fit to copy. */
export function reflowed(markdown: string, columns: number): string {
  let fence: string | undefined;
  const lines = markdown.split("\n").map((line) => {
    const marker = line.match(/^\s*(`{3,}|~{3,})/)?.[1];
    const isCode = fence || marker || /^( {4}|\t|\s*\|)/.test(line);
    if (marker && (!fence || marker.startsWith(fence))) fence = fence ? undefined : marker;
    return isCode || line.split(" ").some((word) => widthOf(word) > columns) ? line : wrapped(line, columns).join("\n");
  });
  return lines.join("\n");
}

/** Rows of plain cells as aligned lines. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
  return rows.map((row) =>
    row
      .map((cell, at) => fitted(cell, widths[at] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
