import type { RunRecord } from "@enbanc/core";
import { citedSources, type Numbered, sourcesOf } from "../evidence.ts";
import { counted } from "../wording.ts";
import { type Content, html } from "./markup.ts";
import { fold } from "./parts.ts";

/** The sources that the verdict cites, with the others folded away. */
export function sources(record: RunRecord): Content {
  const cited = citedSources(record);
  const others = sourcesOf(record).filter(({ id }) => !cited.some((source) => source.id === id));
  return [
    numbered(cited),
    fold(`${counted(others.length, "source")} that the verdict does not cite`, numbered(others)),
  ];
}

function numbered(listed: readonly Numbered[]): Content {
  const items = listed.map(({ number, id, title, url, tool, seats }) => {
    const name = url
      ? html`<a href="${url}" title="${url}" target="_blank" rel="noreferrer nofollow">${title}</a>`
      : title;
    const facts = [url && new URL(url).host, id, `from ${tool}, for ${seats.join(", ")}`].filter(Boolean);
    return html`<li value="${number}"><bdi>${name}</bdi> <small>${facts.join(" · ")}</small></li>`;
  });
  return items.length > 0 && html`<ol>${items}</ol>`;
}
