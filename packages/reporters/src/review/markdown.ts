import type { RunRecord } from "@enbanc/core";
import { blocks, overrideOf, type ReviewFinding } from "@enbanc/protocols";
import { answerSection, caveatSection, contestSection, factsSection } from "../markdown/sections.ts";
import { block, inline, list, paragraphs, quote, section } from "../markdown/text.ts";
import { counted, timestamp } from "../wording.ts";
import { backingOf, resultOf, skippedIn } from "./reviewed.ts";

export const headings = { all: "Agreed by all", some: "Agreed by some", unique: "Unique to one" };

/** `review.md`: the gate, any override, and the findings by how many reviewers made them. */
export function reviewMarkdown(record: RunRecord): string {
  const result = resultOf(record);
  const override = overrideOf(record);
  const { findings = [], misplaced = [] } = result ?? {};
  const open = findings.filter(({ standing }) => standing !== "refuted");
  return `${paragraphs(
    `# Review: ${result?.gate ?? "inconclusive"}${override ? ", overridden" : ""}`,
    result ? `${inline(result.reason)} ${counted(result.files.length, "file")} reviewed.` : answerSection(record),
    override && `**Overridden** by ${inline(override.name)}, ${timestamp(override.at)}: ${inline(override.reason)}`,
    ...Object.entries(headings).map(([kind, heading]) =>
      section(`## ${heading}`, ...open.filter(({ agreement }) => agreement === kind).map(findingSection)),
    ),
    section("## Refuted", ...findings.filter((finding) => !open.includes(finding)).map(findingSection)),
    section(
      "## Set aside: no such place",
      list(
        misplaced.map(
          ({ seat, file, line, severity, problem }) => `${file}:${line} (${severity}, ${seat}): ${problem}`,
        ),
      ),
    ),
    section("## Not reviewed", list(skippedIn(record))),
    contestSection(record),
    caveatSection(record),
    section("## About this run", factsSection(record)),
  )}\n`;
}

function findingSection(finding: ReviewFinding): string {
  const { file, line, severity, category, problem, fix, reports, confirmation } = finding;
  const others = reports.filter((report) => report.problem !== problem);
  return paragraphs(
    `### ${inline(`${file}:${line}`)} (${severity}, ${category}${blocks(finding) ? ", blocks" : ""})`,
    quote(problem),
    fix && block(`**Fix:**${fix.includes("\n") ? `\n\n${quote(fix)}` : ` ${fix}`}`),
    inline(backingOf(finding)),
    list([
      ...others.map((report) => `${report.seat} (${report.severity}): ${report.problem}`),
      ...(confirmation?.reason ? [`${confirmation.model}: ${confirmation.reason}`] : []),
    ]),
  );
}
