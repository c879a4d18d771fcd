import type { RunRecord } from "@enbanc/core";
import { answerSection, caveatSection, dissentSection, factsSection, questionSection } from "./sections.ts";
import { paragraphs, section } from "./text.ts";

/** `final-output.md`: the answer, with all that a reader needs in order to weigh it. */
export function finalOutput(record: RunRecord): string {
  return `${paragraphs(
    questionSection(record),
    answerSection(record),
    dissentSection(record),
    caveatSection(record),
    section("## About this run", factsSection(record)),
  )}\n`;
}
