import type { RunRecord } from "@enbanc/core";
import { debrief } from "../markdown/debrief.ts";
import { finalOutput } from "../markdown/final-output.ts";
import { html } from "./markup.ts";
import { page } from "./page.ts";
import { prose } from "./prose.ts";

/** `report.html`: a run as one page, whether it finished, failed or is still going. It runs no script and loads nothing. */
export function htmlReport(record: RunRecord): string {
  const body = html`<main>${prose(finalOutput(record))}${prose(debrief(record))}</main>`;
  return page({ title: record.run.task.question, style: ".heading { font-weight: 700; }", body });
}
