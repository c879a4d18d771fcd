import { type Content, html } from "./markup.ts";
import { few, table } from "./parts.ts";
import type { RunView } from "./view.ts";

/** Past this depth, indentation would leave a phone no room. */
const deepest = 4;
const shortCell = 60;

/** "peerReview" as "Peer review". */
export function wordsFor(name: string): string {
  const words = name
    .replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/(?<=[a-z])[-_](?=[a-z])/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Any JSON, for reading: text as Markdown, fields under their names, and short records of one kind as a table. */
export function data(view: RunView, value: unknown, depth = 0): Content {
  const inner = (item: unknown): Content => data(view, item, depth + 1);
  if (typeof value === "string") return /\s/.test(value) ? view.say(value) : value;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return value;
  const fields = Object.entries(value ?? {});
  if (fields.length === 0) return html`<span class="soft">none</span>`;
  if (depth > deepest) return html`<code>${JSON.stringify(value)}</code>`;
  if (!Array.isArray(value)) {
    return html`<dl class="data">${fields.map(([name, item]) => html`<dt>${wordsFor(name)}</dt><dd>${inner(item)}</dd>`)}</dl>`;
  }
  const columns = Object.keys(Object(value[0]));
  if (columns.length > 0 && value.every((item) => isRow(item, columns))) {
    return table(
      columns.map(wordsFor),
      value.map((item) => columns.map((column) => inner(item[column]))),
    );
  }
  return few(
    value.map((item) => html`<div class="remark">${inner(item)}</div>`),
    12,
  );
}

function isRow(item: unknown, columns: readonly string[]): boolean {
  if (typeof item !== "object" || item === null || Array.isArray(item)) return false;
  const cells = Object.entries(item);
  const isShort = (cell: unknown): boolean =>
    cell === null || (typeof cell !== "object" && String(cell).length <= shortCell);
  return cells.length === columns.length && cells.every(([name, cell], at) => name === columns[at] && isShort(cell));
}
