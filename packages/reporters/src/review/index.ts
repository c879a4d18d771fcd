import type { RunRecord } from "@enbanc/core";
import { reviewReport, sarifOf, secondOpinionReport } from "@enbanc/protocols/internal";
import { fileText, printableJson } from "../markdown/blocks.ts";

/** `review.md`: the gate, any override, and the findings by how many reviewers made them. */
export function reviewMarkdown(record: RunRecord): string {
  return fileText(record, reviewReport(record));
}

/** A review as a SARIF 2.1.0 log. With no record, it is the log of a review that had nothing to read. */
export function reviewSarif(record?: RunRecord): object {
  return JSON.parse(printableJson(sarifOf(record)));
}

/** `second-opinion.md`: the model's diagnosis beside the caller's, and the fix. */
export function secondOpinionMarkdown(record: RunRecord): string {
  return fileText(record, secondOpinionReport(record));
}
