import type { RunRecord } from "@enbanc/core";
import type { SecondOpinion } from "@enbanc/protocols";
import { answerSection, caveatSection, contestSection, factsSection, questionSection } from "../markdown/sections.ts";
import { block, paragraphs, quote, section } from "../markdown/text.ts";

/** `second-opinion.md`: the model's diagnosis beside the caller's, and the fix. */
export function secondOpinionMarkdown(record: RunRecord): string {
  const opinion = record.verdict?.output as SecondOpinion | undefined;
  const { sealed } = record.run.task;
  const { diagnosis = "", agrees = null, comparison, fix = "", test = "" } = opinion ?? {};
  const compared =
    agrees === null ? "The two were not compared." : `The second opinion **${agrees ? "agrees" : "disagrees"}**.`;
  return `${paragraphs(
    questionSection(record, "Second opinion: "),
    !opinion && answerSection(record),
    section("## Diagnosis", block(diagnosis), test && block(`**To check:** ${test}`)),
    sealed && section("## Your diagnosis", quote(sealed), compared, comparison && block(comparison)),
    section("## Fix", block(fix)),
    contestSection(record),
    caveatSection(record),
    section("## About this run", factsSection(record)),
  )}\n`;
}
