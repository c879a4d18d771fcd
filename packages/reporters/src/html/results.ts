import { blocks, presets, type ReviewFinding, type Vote } from "@enbanc/protocols";
import { backingOf, findingHeadings, skippedIn } from "@enbanc/protocols/internal";
import { analysisOf } from "../analysis.ts";
import { reportOf } from "../preset-of.ts";
import { counted } from "../wording.ts";
import { type Content, type Html, html } from "./markup.ts";
import { badge, few, fold, hue, length, list, remark, seatName, tag, titled } from "./parts.ts";
import { htmlOf } from "./report-blocks.ts";
import type { RunView } from "./view.ts";

/** What the answer's writer gave beside it. A user's own protocol may use any preset's phases, and gets their sections. */
export function result(view: RunView): Content {
  const { record, phases, say } = view;
  const sections =
    reportOf(record).sections?.(record) ??
    Object.values(presets).flatMap(({ report }) => report?.sections?.(view) ?? []);
  return [
    titled("The prevailing position", say(phases.ruling?.majority)),
    titled("The case against", say(phases.ruling?.minority)),
    htmlOf(view, [...analysisOf(view), ...sections]),
  ];
}

/** A review's findings, by how many reviewers made them, and all that was set aside. */
export function findings(view: RunView): Content {
  const { gate, inspection = [] } = view.phases;
  if (!gate) return null;
  const cards = (wanted: (finding: ReviewFinding) => boolean): Content =>
    gate.findings.filter(wanted).map((finding) => findingCard(view, finding));
  const { heard, seated } = gate.reviewers;
  const misplaced = gate.misplaced.map(({ seat, file, line, severity, problem }) =>
    remark(html`<code>${file}:${line}</code> ${tag(severity)} ${seatName(seat)}`, view.say(problem)),
  );
  const summaries = inspection.map(({ seat, summaries }) => remark(seatName(seat), summaries.map(view.say)));
  return [
    html`<p class="soft">${heard} of ${counted(seated, "reviewer")} read every line of ${counted(gate.files.length, "file")}.</p>`,
    Object.entries(findingHeadings).map(([kind, title]) =>
      titled(
        title,
        cards(({ agreement, standing }) => agreement === kind && standing !== "refuted"),
      ),
    ),
    titled(
      "Refuted",
      cards(({ standing }) => standing === "refuted"),
    ),
    titled("Set aside: no such place", misplaced),
    titled("Not reviewed", list(skippedIn(view))),
    fold("Each reviewer's summary", summaries),
  ];
}

function findingCard({ say }: RunView, finding: ReviewFinding): Html {
  const { file, line, severity, category, problem, fix, reports, confirmation } = finding;
  const others = reports
    .filter((report) => report.problem !== problem)
    .map((report) => remark([seatName(report.seat), " ", badge(report.severity)], say(report.problem)));
  return html`<div class="card">
    <p class="lead"><code>${file}:${line}</code> ${badge(severity)} ${blocks(finding) && badge("blocks")} <small>${category}</small></p>
    ${say(problem)} ${fix && remark(html`<b>Fix</b>`, say(fix))}
    <p class="soft">${backingOf(finding)}</p>
    ${confirmation?.reason && remark(seatName(confirmation.model), say(confirmation.reason))}
    ${fold("In other reviewers' words", others)}
  </div>`;
}

/** A decision's count, and each vote with its reasoning. */
export function votes({ phases: { decision }, verdict, say }: RunView): Content {
  if (!decision) return null;
  const { asked, seated, answers, revised } = decision;
  const meaning = verdict?.confidence.basis === "calibrated" ? "chance of being right" : "support";
  const bars = answers.map(
    (
      { answer, support },
      at,
    ) => html`<p class="lead"><b>${answerText(answer)}</b> <small>${Math.round(support * 100)}% ${meaning}</small></p>
      <div class="bar ${hue(at)}" aria-hidden="true"><i style="width:${length(support)}"></i></div>`,
  );
  const reasons = (cast: readonly Vote[]): Content =>
    few(
      cast.map(({ seat, answer, abstained = answer === null, reasoning }) =>
        remark([seatName(seat), " ", tag(abstained ? "no vote" : answerText(answer))], say(reasoning)),
      ),
      6,
    );
  return [
    html`<p class="soft">Asked ${asked} of the ${seated} seated.</p>`,
    few(bars, 6),
    titled("Independent votes", reasons(decision.votes)),
    titled("After debate", reasons(revised ?? [])),
  ];
}

function answerText(answer: unknown): string {
  return typeof answer === "string" ? answer : JSON.stringify(answer);
}
