import type { RunRecord } from "@enbanc/core";
import type { Reports } from "../report-files.ts";
import { reviewMarkdown } from "./markdown.ts";
import { reviewSarif } from "./sarif.ts";
import { secondOpinionMarkdown } from "./second-opinion.ts";

export function reviewReports(record: RunRecord): Reports {
  const { protocol } = record.run;
  if (protocol === "second-opinion") return { "second-opinion.md": () => secondOpinionMarkdown(record) };
  if (protocol !== "review") return {};
  return {
    "review.md": () => reviewMarkdown(record),
    "review.sarif": () => `${JSON.stringify(reviewSarif(record), null, 2)}\n`,
  };
}
