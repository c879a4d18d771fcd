import type { RunRecord } from "@enbanc/core";
import { common, present, prose, quote, type ReportFile, section } from "../shared/report.ts";
import type { SecondOpinion } from "./comparison.ts";

/** `second-opinion.md`: the model's diagnosis beside the caller's, and the fix. */
export function secondOpinionReport({ run, verdict }: RunRecord): ReportFile {
  const opinion = verdict?.output as SecondOpinion | undefined;
  const { sealed } = run.task;
  const { diagnosis, agrees = null, comparison, fix, test } = opinion ?? {};
  const compared =
    agrees === null ? "The two were not compared." : `The second opinion **${agrees ? "agrees" : "disagrees"}**.`;
  return {
    title: "Second opinion",
    withQuestion: true,
    blocks: present(
      opinion ? common("contest") : common("answer"),
      section("Diagnosis", prose(diagnosis), quote(test, "To check")),
      sealed && section("Your diagnosis", quote(sealed), prose(compared), prose(comparison)),
      section("Fix", prose(fix)),
      common("caveats"),
      section("About this run", common("facts")),
    ),
  };
}
