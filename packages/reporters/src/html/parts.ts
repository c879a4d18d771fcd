import { type Content, type Html, html, shows } from "./markup.ts";

/** Past this many seats, whatever would name them all is grouped or folded away. */
export const widePanel = 8;

/** The words that have a colour when shown as a badge. */
const tones = {
  good: ["complete", "pass", "accept", "defended", "holds", "real", "no objection"],
  warn: [
    "degraded",
    "contested",
    "inconclusive",
    "overridden",
    "important",
    "dissent",
    "moved",
    "revised",
    "unverifiable",
    "doubtful",
    "minor objection",
  ],
  bad: [
    "failed",
    "unreadable",
    "block",
    "blocks",
    "critical",
    "remand",
    "drift",
    "conceded",
    "false",
    "serious objection",
  ],
};

/** The class that colours such a word. */
export function toneOf(word: string): string {
  return Object.entries(tones).find(([, words]) => words.includes(word))?.[0] ?? "plain";
}

/** A status, a ruling or a severity, in its colour. */
export function badge(word: string, count?: number): Html {
  return html`<span class="badge ${toneOf(word)}">${count && `${count} `}${word}</span>`;
}

/** Any other words in the same shape, with no colour. */
export function tag(words: string): Html {
  return html`<span class="badge plain">${words}</span>`;
}

/** A seat's name, which cannot reorder the words around it. */
export function seatName(seat: string): Html {
  return html`<bdi class="seat">${seat}</bdi>`;
}

/** Some seats by name, or folded under their number if there are too many. */
export function seatNames(seats: readonly string[], most: number): Content {
  const names = seats.map((seat) => [seatName(seat), " "]);
  return seats.length > most ? fold(`${seats.length} seats`, names) : names;
}

/**
 * The class of the colour at a place in a series, counted from 0. A colour always comes with a label, so colours may
 * repeat.
 */
export function hue(index: number): string {
  return `hue-${index % 6}`;
}

/** A bloc's number, counted from 0, in its colour. */
export function blocMark(index: number): Html {
  return html`<span class="bloc ${hue(index)}" role="img" aria-label="bloc ${index + 1}">${index + 1}</span>`;
}

/** A subheading over its content, or nothing if there is none. */
export function titled(title: Content, ...content: Content[]): Content {
  return shows(content) && html`<h3>${title}</h3>${content}`;
}

/** Content that the reader opens, or nothing if there is none. */
export function fold(summary: Content, content: Content, isOpen = false): Content {
  return (
    shows(content) &&
    html`<details${isOpen && html` open`}><summary>${summary}</summary><div>${content}</div></details>`
  );
}

/** The first items, with the rest folded away. */
export function few(items: readonly Content[], most: number): Content {
  return items.length > most + 1
    ? [items.slice(0, most), fold(`${items.length - most} more`, items.slice(most))]
    : items;
}

/** What someone said, under a line that says who. */
export function remark(lead: Content, ...said: Content[]): Html {
  return html`<div class="remark"><p class="lead">${lead}</p>${said}</div>`;
}

export function list(items: readonly Content[]): Content {
  return items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

/** A table whose first cell names each row. It scrolls by itself where the page is narrow. */
export function table(header: readonly Content[], rows: readonly (readonly Content[])[]): Content {
  const row = ([name, ...cells]: readonly Content[]): Html =>
    html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return (
    rows.length > 0 &&
    html`<div class="scroll" tabindex="0"><table>
      <thead><tr>${header.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table></div>`
  );
}

/** A share from 0 to 1 as a CSS length. */
export function length(share: number): string {
  return `${Number((share * 100).toFixed(2))}%`;
}
