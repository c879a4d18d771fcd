import { overrideOf } from "@enbanc/protocols/internal";
import { factsOf } from "../markdown/sections.ts";
import { json } from "../markdown/text.ts";
import { typedOutputOf } from "../preset-of.ts";
import { oneLine } from "../terminal/printable.ts";
import { caveatsOf, counted, statusOf, timestamp } from "../wording.ts";
import { wordsFor } from "./data.ts";
import { type Content, type Html, html } from "./markup.ts";
import { badge, few, fold, list, remark, toneOf, widePanel } from "./parts.ts";
import { prose } from "./prose.ts";
import type { RunView } from "./view.ts";

const titleLength = 160;

/** The question, and the names of what came with it. */
export function question({ run: { task, protocol, at }, phases: { intent, verdict }, say }: RunView): Html {
  const asked = task.question.trim();
  const kind = [wordsFor(protocol), intent?.depth, verdict?.mode, timestamp(at)].filter(Boolean);
  const attached = task.attachments.map(({ name }) => name);
  const names = attached.length > 0 && html`<p class="soft">Attached: ${attached.join(", ")}</p>`;
  const earlier = task.history.map((exchange) => remark(exchange.question, say(exchange.answer)));
  const title = oneLine(asked.split("\n", 1)[0] ?? "", titleLength)
    .split(/`([^`]+)`/)
    .map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
  const isWhole = asked.length <= titleLength && !asked.includes("\n");
  return html`<header>
    <p class="kind"><b>enbanc</b> ${kind.join(" · ")}</p>
    <h1 dir="auto">${title}</h1>
    ${!isWhole && fold("The whole question", html`<p class="verbatim" dir="auto">${asked}</p>`, asked.length < 600)}
    ${fold(`Follows up: ${oneLine(task.history.at(-1)?.question ?? "", titleLength)}`, earlier)}
    ${attached.length > 4 ? fold(counted(attached.length, "attachment"), list(attached)) : names}
  </header>`;
}

/** The answer, or why there is none, with all that a reader needs in order to weigh it. */
export function verdictCard(view: RunView): Html {
  const { verdict, phases } = view;
  const status = statusOf(view);
  const override = overrideOf(view);
  const { dissent = [] } = verdict ?? {};
  const facts = factsOf(view).filter(([name]) => name !== "Status" && name !== "Run");
  const { contested, others } = caveatsOf(view);
  const notes = others.map((message) => html`<div class="caveat">${prose(message)}</div>`);
  return html`<section id="verdict" class="card verdict ${toneOf(phases.gate?.gate ?? status)}">
    <div class="head">
      <h2>${verdict ? "Verdict" : "No verdict"}</h2>
      ${phases.gate && badge(phases.gate.gate)} ${override && badge("overridden")}
      ${phases.gate && status === "complete" ? null : badge(status)}
      ${dissent.length > 0 && html`<a href="#dissent">${dissent.length} in dissent</a>`}
      ${notes.length > 0 && html`<a href="#caveats">${counted(notes.length, "caveat")}</a>`}
    </div>
    ${contested.length > 0 && html`<p class="caveat" dir="auto"><b>Contested.</b> ${oneLine(contested.join(" "))}</p>`}
    <div class="answer">${answerOf(view)}</div>
    ${override && html`<p class="caveat"><b>Overridden</b> by ${override.name}, ${timestamp(override.at)}: ${override.reason}</p>`}
    ${notes.length > 0 && html`<h3 id="caveats">Caveats</h3>${few(notes, 4)}`}
    <dl class="facts">${facts.map(([name, fact]) => html`<div><dt>${name}</dt><dd>${fact}</dd></div>`)}</dl>
  </section>`;
}

function answerOf(view: RunView): Content {
  const {
    verdict,
    failure,
    phases: { gate },
    say,
  } = view;
  if (!verdict) {
    const [reason, ...causes] = (failure?.message ?? "The run has not finished.").split("\n");
    return [html`<p>${reason}</p>`, causes.length > widePanel ? fold("Each cause", list(causes)) : list(causes)];
  }
  // A review's answer goes on to list its findings, which have a section of their own.
  if (gate && verdict.answer.includes(gate.reason)) return html`<p>${gate.reason}</p>`;
  return [say(verdict.answer) ?? html`<p>The council gave no answer.</p>`, typedOutput(view)];
}

/** What the caller asked for with `.output()`. A preset's own result has its own section. */
function typedOutput({ record }: RunView): Content {
  const output = typedOutputOf(record);
  return output !== undefined && prose(json(output));
}

/** Each dissent as one line that opens to its holder's words. One holder of each position comes before any is repeated. */
export function dissent({ verdict, say, gist, holder }: RunView): Content {
  const { dissent = [], consensus } = verdict ?? {};
  const firsts = dissent.filter(({ seat }) => !consensus?.blocs.some((seats) => seats.indexOf(seat) > 0));
  const cards = [...new Set([...firsts, ...dissent])].map(({ seat, summary, position, output }) => {
    const line = html`${holder(seat)} <b dir="auto">${gist(summary)}</b>`;
    const reasons = [
      position !== summary && say(position),
      output !== undefined && String(output) !== summary && prose(json(output)),
    ];
    return html`<div class="card dissent hue-1">${fold(line, reasons) || html`<p class="lead">${line}</p>`}</div>`;
  });
  return few(cards, Math.min(Math.max(3, firsts.length), widePanel));
}
