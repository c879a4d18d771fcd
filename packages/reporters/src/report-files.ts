import type { RunRecord } from "@enbanc/core";
import { checkKeys } from "@enbanc/core/internal";
import { htmlReport } from "./html/report.ts";
import { debrief } from "./markdown/debrief.ts";
import { finalOutput } from "./markdown/final-output.ts";
import { presetReports } from "./protocols/index.ts";
import { reviewReports } from "./review/reports.ts";

/** Report files by name. Each is made on its own, so that the rest are still made if one throws. */
export type Reports = Record<string, () => string>;

/** Each gives the reports that it has for a record. A later one replaces an earlier one's file of the same name. */
const sources: ((record: RunRecord) => Reports)[] = [
  (record) => ({ "final-output.md": () => finalOutput(record), "debrief.md": () => debrief(record) }),
  presetReports,
  reviewReports,
  (record) => ({ "report.html": () => htmlReport(record) }),
];

export interface ReportOptions {
  /** Called for each report that could not be made, which is then left out. Without it, the error is thrown. */
  onError?: (name: string, error: unknown) => void;
}

/** The text of every report of a run, by file name. It works for a failed or unfinished run too. */
export function reportFiles(record: RunRecord, options: ReportOptions = {}): Record<string, string> {
  checkKeys("reportFiles()", options, ["onError"]);
  const { onError } = options;
  const attempt = <Value>(name: string, make: () => Value): Value[] => {
    try {
      return [make()];
    } catch (error) {
      if (!onError) throw error;
      onError(name, error);
      return [];
    }
  };
  const reports: Reports = Object.assign({}, ...sources.flatMap((source) => attempt("A report", () => source(record))));
  return Object.fromEntries(Object.entries(reports).flatMap(([name, make]) => attempt(name, () => [name, make()])));
}
