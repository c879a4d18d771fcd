import { entriesOf, type RunRecord } from "@enbanc/core";
import { timestamp } from "../wording.ts";
import { answers, repliesSoFar } from "./answers.ts";
import { challenges, rulings, story } from "./argument.ts";
import { agreement } from "./blocs.ts";
import { type Case, caseOf } from "./case.ts";
import { data, wordsFor } from "./data.ts";
import { type Content, html, shows } from "./markup.ts";
import { movement } from "./movement.ts";
import { page } from "./page.ts";
import { remark } from "./parts.ts";
import { findings, result, votes } from "./results.ts";
import { style } from "./style.ts";
import { timeline } from "./timeline.ts";
import { dissent, question, verdictCard } from "./verdict.ts";

type Section = [id: string, title: string, content: Content];

/** `report.html`: a run as one page, whether it finished, failed or is still going. It runs no script and loads nothing. */
export function htmlReport(record: RunRecord): string {
  const { run } = record;
  const matter = caseOf(record);
  const sections = sectionsOf(matter).filter(([, , content]) => shows(content));
  const shown = sections.map(([id, title, content]) => html`<section id="${id}"><h2>${title}</h2>${content}</section>`);
  const links = sections.map(([id, title]) => html` <a href="#${id}">${title}</a>`);
  const contents = html`<nav aria-label="Contents"><a href="#verdict">Verdict</a>${links}</nav>`;
  const body = html`<main>
    ${question(matter)}
    ${verdictCard(matter)}
    ${shown.toSpliced(record.verdict?.dissent.length ? 1 : 0, 0, contents)}
    <footer class="soft">Run ${run.id}, seed ${run.seed}.</footer>
  </main>`;
  return page({ title: run.task.question, style, body });
}

function sectionsOf(matter: Case): Section[] {
  const notes = entriesOf(matter.entries, "note")
    .filter(({ name }) => name !== "override")
    .map((note) =>
      remark(html`<b>${wordsFor(note.name)}</b> <small>${timestamp(note.at)}</small>`, data(matter, note.data)),
    );
  return [
    ["dissent", "Dissent", dissent(matter)],
    ["findings", "Findings", findings(matter)],
    ["agreement", "Who agreed with whom", agreement(matter)],
    ["votes", "The vote", votes(matter)],
    ["result", "In detail", result(matter)],
    ["story", "How it went", story(matter)],
    ["movement", "How positions moved", movement(matter)],
    ["challenges", "Challenges", challenges(matter)],
    ["rulings", "Rulings", rulings(matter)],
    ["opinions", "First opinions", answers(matter)],
    ...matter.others.map(
      ([name, output], at): Section => [`phase-${at}`, wordsFor(name), output == null ? null : data(matter, output)],
    ),
    ["replies", "Replies so far", repliesSoFar(matter)],
    ["notes", "Added afterwards", notes],
    ["calls", "Calls and cost", timeline(matter)],
  ];
}
