import { type Content, type Html, html, shows } from "./markup.ts";

export type Tone = "good" | "warn" | "bad" | "plain";

/** The tone of each word that a run can end on, or a judge or a reviewer can say. */
const tones: Record<Exclude<Tone, "plain">, string[]> = {
  good: ["complete", "pass", "accept", "defended", "holds", "real", "no objection"],
  warn: [
    "degraded",
    "contested",
    "inconclusive",
    "important",
    "revised",
    "unverifiable",
    "doubtful",
    "minor objection",
  ],
  bad: ["failed", "unreadable", "block", "blocks", "critical", "remand", "conceded", "false", "serious objection"],
};

export function toneOf(word: string): Tone {
  return (["good", "warn", "bad"] as const).find((tone) => tones[tone].includes(word)) ?? "plain";
}

export function badge(word: string, tone: Tone = toneOf(word), count?: number): Html {
  return html`<span class="badge ${tone}">${count && `${count} `}${word}</span>`;
}

/** A seat's name, which cannot reorder the words around it. */
export function seatName(seat: string): Html {
  return html`<bdi class="seat">${seat}</bdi>`;
}

/** The class of the colour at a place in a series, counted from 0. Colours never stand alone, so they may repeat. */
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
