import type { RunRecord } from "@enbanc/core";
import { answerSection, caveatSection, dissentSection, factsSection, questionSection } from "./sections.ts";
import { paragraphs, section } from "./text.ts";

/** `final-output.md`: the answer, with all that a reader needs in order to weigh it. A protocol's own `sections` follow it. */
export function finalOutput(record: RunRecord, sections: readonly string[] = []): string {
  return `${paragraphs(
    questionSection(record),
    answerSection(record),
    ...sections,
    dissentSection(record),
    caveatSection(record),
    section("## About this run", factsSection(record)),
  )}\n`;
}
