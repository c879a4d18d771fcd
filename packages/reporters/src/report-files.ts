import type { RunRecord } from "@enbanc/core";
import { checkKeys } from "@enbanc/core/internal";
import { htmlReport } from "./html/report.ts";
import { fileText } from "./markdown/blocks.ts";
import { debrief } from "./markdown/debrief.ts";
import { finalOutput } from "./markdown/final-output.ts";
import { reportOf } from "./preset-of.ts";

export interface ReportOptions {
  /** Called for each report that could not be made, which is then left out. Without it, the error is thrown. */
  onError?: (name: string, error: unknown) => void;
}

/** The text of every report of a run, by file name. It works for a failed or unfinished run too. */
export function reportFiles(record: RunRecord, options: ReportOptions = {}): Record<string, string> {
  checkKeys("reportFiles()", options, ["onError"]);
  const { onError } = options;
  const reports: Record<string, () => string | undefined> = {
    "final-output.md": () => finalOutput(record),
    "debrief.md": () => debrief(record),
  };
  for (const [name, fileOf] of Object.entries(reportOf(record).files ?? {})) {
    reports[name] = () => {
      const file = fileOf(record);
      return file && fileText(record, file);
    };
  }
  reports["report.html"] = () => htmlReport(record);

  const files: Record<string, string> = {};
  for (const [name, make] of Object.entries(reports)) {
    try {
      const text = make();
      if (text !== undefined) files[name] = text;
    } catch (error) {
      if (!onError) throw error;
      onError(name, error);
    }
  }
  return files;
}
