import type { RunRecord } from "@enbanc/core";
import { reportOf } from "../preset-of.ts";
import { markdownOf } from "./blocks.ts";
import {
  answerSection,
  caveatSection,
  contestSection,
  dissentSection,
  factsSection,
  questionSection,
  sourcesSection,
} from "./sections.ts";
import { paragraphs, section } from "./text.ts";

/** `final-output.md`: the answer, with all that a reader needs in order to weigh it. The preset's own sections follow it. */
export function finalOutput(record: RunRecord): string {
  return `${paragraphs(
    questionSection(record),
    contestSection(record),
    answerSection(record),
    markdownOf(record, reportOf(record).sections?.(record) ?? []),
    dissentSection(record),
    sourcesSection(record),
    caveatSection(record),
    section("## About this run", factsSection(record)),
  )}\n`;
}
