import type { RunRecord } from "@enbanc/core";
import {
  common,
  counted,
  line,
  list,
  type Piece,
  present,
  quote,
  type ReportFile,
  section,
  timestamp,
} from "../shared/report.ts";
import { blocks, type Finding } from "./finding.ts";
import { overrideOf } from "./override.ts";
import { backingOf, resultOf, skippedIn } from "./reviewed.ts";

export const findingHeadings = { all: "Agreed by all", some: "Agreed by some", unique: "Unique to one" };

/** `review.md`: the gate, any override, and the findings by how many reviewers made them. */
export function reviewReport(record: RunRecord): ReportFile {
  const result = resultOf(record);
  const override = overrideOf(record);
  const { findings = [], misplaced = [] } = result ?? {};
  const open = findings.filter(({ standing }) => standing !== "refuted");
  const setAside = misplaced.map(
    ({ seat, file, line, severity, problem }) => `${file}:${line} (${severity}, ${seat}): ${problem}`,
  );
  return {
    title: `Review: ${result?.gate ?? "inconclusive"}${override ? ", overridden" : ""}`,
    blocks: present(
      result ? line(`${result.reason} ${counted(result.files.length, "file")} reviewed.`) : common("answer"),
      common("contest"),
      override && line(`by ${override.name}, ${timestamp(override.at)}: ${override.reason}`, "Overridden"),
      ...Object.entries(findingHeadings).map(([kind, heading]) =>
        section(heading, ...open.filter(({ agreement }) => agreement === kind).map(findingSection)),
      ),
      section("Refuted", ...findings.filter((finding) => !open.includes(finding)).map(findingSection)),
      section("Set aside: no such place", list(setAside)),
      section("Not reviewed", list(skippedIn(record))),
      common("sources"),
      common("caveats"),
      section("About this run", common("facts")),
    ),
  };
}

function findingSection(finding: Finding): Piece {
  const { file, severity, category, problem, fix, reports, confirmation } = finding;
  const others = reports.filter((report) => report.problem !== problem);
  return section(
    `${file}:${finding.line} (${severity}, ${category}${blocks(finding) ? ", blocks" : ""})`,
    quote(problem),
    quote(fix, "Fix"),
    line(backingOf(finding)),
    list([
      ...others.map((report) => `${report.seat} (${report.severity}): ${report.problem}`),
      confirmation?.reason && `${confirmation.model}: ${confirmation.reason}`,
    ]),
  );
}
