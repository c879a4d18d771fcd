import type { RunRecord } from "@enbanc/core";
import { badge, type Html, html, oneLine, page, wording } from "@enbanc/reporters";

/** A run in a line. */
export interface Row {
  id: string;
  status: string;
  question: string;
  facts?: string;
  at?: string;
  hasVerdict?: boolean;
  /** Grows with the journal, so that a page changes whenever its report does. */
  entries?: number;
}

const questionLength = 200;

export function rowOf(id: string, record: RunRecord): Row {
  const { run, verdict, usage, entries } = record;
  const { question } = run.task;
  const facts = [
    run.protocol,
    verdict?.consensus && wording.agreement(record, verdict),
    wording.counted(usage.calls, "call"),
    `cost ${usage.assumedUsd > 0 && usage.usd !== null ? "about " : ""}${wording.briefCost(usage)}`,
  ];
  return {
    id,
    status: wording.statusOf(record),
    question: oneLine(question, questionLength),
    facts: facts.filter(Boolean).join(" · "),
    at: wording.timestamp(run.at),
    hasVerdict: verdict !== undefined,
    entries: entries.length,
  };
}

export function listPage(base: string, rows: readonly Row[], next?: number): string {
  const item = ({ id, status, question, facts, at }: Row): Html => html`
    <li>
      ${badge(status)}
      <a href="${base}/runs/${encodeURIComponent(id)}" dir="auto">${question}</a>
      <small>${[at ?? id, facts].filter(Boolean).join(" · ")}</small>
    </li>`;
  const none = html`<p>No runs yet. Send a chat completion to <code>${base}/v1</code>, and it will appear here.</p>`;
  return layout(
    base,
    "Runs",
    html`<main id="view" data-live>
      <h1>Runs</h1>
      ${rows.length ? html`<ol>${rows.map(item)}</ol>` : none}
      ${next !== undefined && html`<p><a href="?from=${next}">Older runs</a></p>`}
    </main>`,
  );
}

/** The report is framed as it is, with scripts off. A run with no verdict may yet be resumed, so it is followed too. */
export function livePage(base: string, { id, status, question, facts, hasVerdict, entries }: Row): string {
  const report = `${base}/runs/${encodeURIComponent(id)}/report`;
  return layout(
    base,
    question,
    html`<nav id="view" data-entries="${entries}" ${hasVerdict ? "" : "data-live"}>
        <a href="${base || "/"}">All runs</a> ${badge(status)} <small>${facts}</small>
        <a href="${report}" download="${id}.html">Save</a>
      </nav>
      <iframe title="Report" src="${report}" sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"></iframe>`,
  );
}

export function missingPage(base: string): string {
  return layout(base, "No such run", html`<main><h1>No such run</h1><a href="${base || "/"}">All runs</a></main>`);
}

const style = `
body { min-height: 100dvh; display: flex; flex-direction: column; }
a:not(:hover) { text-decoration: none; }
ol { padding: 0; }
li { display: grid; grid-template-columns: 7rem 1fr; place-items: baseline start; padding: .75rem 0; border-top: 1px solid var(--rule); }
li small { grid-column: 2; }
nav { display: flex; flex-wrap: wrap; gap: 0 1rem; align-items: baseline; padding: .5rem 1rem; border-bottom: 1px solid var(--rule); }
nav small { flex: 1; }
iframe { flex: 1; width: 100%; border: 0; }
@media (max-width: 32rem) { li { display: flex; flex-direction: column; align-items: start; } nav small { order: 1; flex-basis: 100%; } }
`;

function layout(base: string, title: string, body: Html): string {
  return page({ title, style, body, script: `${base}/follow.js` });
}
