import { entriesOf, type RunRecord } from "@enbanc/core";
import { timestamp } from "../wording.ts";
import { answers, repliesSoFar } from "./answers.ts";
import { challenges, rulings, story } from "./argument.ts";
import { agreement } from "./blocs.ts";
import { data, wordsFor } from "./data.ts";
import { type Content, html, shows } from "./markup.ts";
import { movement } from "./movement.ts";
import { page } from "./page.ts";
import { remark } from "./parts.ts";
import { findings, result, votes } from "./results.ts";
import { sources } from "./sources.ts";
import { style } from "./style.ts";
import { timeline } from "./timeline.ts";
import { dissent, question, verdictCard } from "./verdict.ts";
import { type RunView, viewOf } from "./view.ts";

type Section = [id: string, title: string, content: Content];

/** `report.html`: a run as one page, whether it finished, failed or is still going. It runs no script and loads nothing. */
export function htmlReport(record: RunRecord): string {
  const { run } = record;
  const view = viewOf(record);
  const sections = sectionsOf(view).filter(([, , content]) => shows(content));
  const shown = sections.map(([id, title, content]) => html`<section id="${id}"><h2>${title}</h2>${content}</section>`);
  const links = sections.map(([id, title]) => html` <a href="#${id}">${title}</a>`);
  const contents = html`<nav aria-label="Contents"><a href="#verdict">Verdict</a>${links}</nav>`;
  const body = html`<main>
    ${question(view)}
    ${verdictCard(view)}
    ${shown.toSpliced(record.verdict?.dissent.length ? 1 : 0, 0, contents)}
    <footer class="soft">Run ${run.id}, seed ${run.seed}.</footer>
  </main>`;
  return page({ title: run.task.question, style, body });
}

function sectionsOf(view: RunView): Section[] {
  const notes = entriesOf(view.entries, "note")
    .filter(({ name }) => name !== "override")
    .map((note) =>
      remark(html`<b>${wordsFor(note.name)}</b> <small>${timestamp(note.at)}</small>`, data(view, note.data)),
    );
  return [
    ["dissent", "Dissent", dissent(view)],
    ["findings", "Findings", findings(view)],
    ["sources", "Sources", sources(view)],
    ["agreement", "Who agreed with whom", agreement(view)],
    ["votes", "The vote", votes(view)],
    ["result", "In detail", result(view)],
    ["story", "How it went", story(view)],
    ["movement", "How positions moved", movement(view)],
    ["challenges", "Challenges", challenges(view)],
    ["rulings", "Rulings", rulings(view)],
    ["opinions", "First opinions", answers(view)],
    ...view.others.map(
      ([name, output], at): Section => [`phase-${at}`, wordsFor(name), output == null ? null : data(view, output)],
    ),
    ["replies", "Replies so far", repliesSoFar(view)],
    ["notes", "Added afterwards", notes],
    ["calls", "Calls and cost", timeline(view)],
  ];
}
