const codes = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39], cyan: [36, 39] };

export type Style = keyof typeof codes;
export type Paint = (style: Style, text: string) => string;

/** Colours text, or leaves it as it is. */
export function painter(colour: boolean): Paint {
  return (style, text) => (colour && text ? `\x1b[${codes[style][0]}m${text}\x1b[${codes[style][1]}m` : text);
}

const wide = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff00-\uff60]/u;
const cellsOf = (character: string): number => (wide.test(character) ? 2 : /\p{M}/u.test(character) ? 0 : 1);

/** How many columns plain text takes. */
export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += cellsOf(character);
  return width;
}

/** As much of the start of a line as fits. */
function head(text: string, columns: number): string {
  let kept = "";
  let width = 0;
  for (const character of text) {
    width += cellsOf(character);
    if (width > columns) break;
    kept += character;
  }
  return kept;
}

/** A line cut to fit, with an ellipsis if it was. */
export function clipped(text: string, columns: number): string {
  return widthOf(text) > columns ? `${head(text, columns - 1)}…` : text;
}

/** A line cut or padded to exactly this width. */
export function fitted(text: string, columns: number): string {
  const kept = clipped(text, columns);
  return kept + " ".repeat(Math.max(0, columns - widthOf(kept)));
}

/** Plain text as lines no wider than `columns`, broken at spaces where there are any. */
export function wrapped(text: string, columns: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    let rest = paragraph.replaceAll("\t", "  ");
    do {
      const most = head(rest, Math.max(2, columns));
      const space = most.length < rest.length ? rest.lastIndexOf(" ", most.length) : -1;
      lines.push(space > 0 ? rest.slice(0, space) : most);
      rest = rest.slice(space > 0 ? space + 1 : most.length);
    } while (rest);
    return lines;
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
