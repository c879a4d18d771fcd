import type { Evaluation } from "@enbanc/protocols";
import { oneLine } from "../terminal/printable.ts";
import { escapeHtml } from "./escape.ts";
import { notesOn, scoresOf, tableOf } from "./figures.ts";
import { accuracyAgainstConfidence, accuracyAgainstCost, marksOf } from "./plots.ts";

const style = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1c2026; --soft: #5b6470; --rule: #e1e4e8;
  --calibrated: #0b63c5; --majority: #a85400; --debate: #7b3fb5; --member: #5b6470; }
@media (prefers-color-scheme: dark) { :root { --paper: #14171c; --ink: #e6e9ed; --soft: #9ba5b1; --rule: #2d333b;
  --calibrated: #69b0ff; --majority: #f2a654; --debate: #c9a0f5; --member: #9ba5b1; } }
body { margin: 0 auto; padding: 2rem 1rem; max-width: 60rem; background: var(--paper); color: var(--ink);
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; margin: 0; } h2 { font-size: 1rem; margin: 0 0 .5rem; }
.finding { font-size: 1.1rem; border-left: 4px solid var(--calibrated); padding-left: 1rem; }
.scroll { overflow-x: auto; } table { border-collapse: collapse; width: 100%; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem .6rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; }
tbody th { text-align: left; font-weight: 500; white-space: normal; min-width: 12rem; } thead th { color: var(--soft); font-weight: 500; }
.calibrated { color: var(--calibrated); } .majority { color: var(--majority); } .debate { color: var(--debate); } .member { color: var(--member); }
.mark { display: inline-block; width: 1.2rem; margin-right: .5rem; border-radius: 50%; background: currentColor;
  font: 700 .7rem/1.2rem system-ui, sans-serif; text-align: center; } .mark span { color: var(--paper); }
.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 2rem; margin: 2rem 0; }
figure { margin: 0; } figcaption, li { color: var(--soft); font-size: .9rem; } ul { padding-left: 1.2rem; }
svg text { fill: var(--soft); font-size: 12px; text-anchor: middle; } svg .end { text-anchor: end; }
svg g text { fill: var(--paper); font-size: 10px; font-weight: 700; } circle { fill: currentColor; stroke: var(--paper); }
.grid { stroke: var(--rule); } .ideal { stroke: var(--soft); stroke-dasharray: 4 4; } .whisker { stroke: currentColor; stroke-width: 1.5; opacity: .6; }
`;

function table(evaluation: Evaluation): string {
  const [header = [], ...rows] = tableOf(evaluation).map((row) => row.map(escapeHtml));
  const [scores, marks] = [scoresOf(evaluation), marksOf(evaluation)];
  const body = rows.map(([name, ...cells], at) => {
    const mark = `<span class="mark ${scores[at]?.kind}"><span>${marks[at]}</span></span>`;
    return `<tr><th scope="row">${mark}${name}</th>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
  });
  return `<table><thead><tr>${header.map((cell) => `<th scope="col">${cell}</th>`).join("")}</tr></thead><tbody>${body.join("\n")}</tbody></table>`;
}

/** An evaluation as one page with its two plots. It has no script and makes no request. */
export function evaluationHtml(evaluation: Evaluation, { title = "Evaluation" }: { title?: string } = {}): string {
  const heading = escapeHtml(oneLine(title));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${heading}</title>
<style>${style}</style>
<h1>${heading}</h1>
<p class="finding">${escapeHtml(oneLine(evaluation.finding))}</p>
<div class="scroll">${table(evaluation)}</div>
<div class="plots">
<figure><h2>Accuracy against cost</h2>${accuracyAgainstCost(evaluation)}
<figcaption>Up and to the left is better. The marks are those of the table, and the lines are 95% intervals.</figcaption></figure>
<figure><h2>Is the confidence true?</h2>${accuracyAgainstConfidence(evaluation)}
<figcaption>A true confidence lies on the dashes, and an overconfident one below them. A larger dot holds more cases.</figcaption></figure>
</div>
<ul>${notesOn(evaluation)
    .map((note) => `<li>${escapeHtml(note)}</li>`)
    .join("\n")}</ul>
</html>
`;
}
