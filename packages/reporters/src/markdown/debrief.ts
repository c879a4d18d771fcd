import type { RunRecord } from "@enbanc/core";
import { analysisOf } from "../analysis.ts";
import { sourcesOf } from "../evidence.ts";
import { reportOf } from "../preset-of.ts";
import { failedCalls, panelTable, phaseTable, toolTable } from "../usage-tables.ts";
import { markdownOf } from "./blocks.ts";
import { opinionsSection, reviewSection } from "./council-sections.ts";
import {
  answerSection,
  caveatSection,
  contestSection,
  dissentSection,
  factsSection,
  questionSection,
  sourceList,
} from "./sections.ts";
import { list, paragraphs, section, table } from "./text.ts";

/** `debrief.md`: who sat, who agreed, what went wrong and what it cost. The preset's own sections follow the panel. */
export function debrief(record: RunRecord): string {
  return `${paragraphs(
    questionSection(record, "Debrief: "),
    record.verdict ? contestSection(record) : answerSection(record),
    factsSection(record),
    caveatSection(record),
    section("## Panel", table(...panelTable(record))),
    markdownOf(record, [...(reportOf(record).debrief?.(record) ?? []), ...analysisOf(record)]),
    dissentSection(record),
    reviewSection(record),
    opinionsSection(record),
    section("## Sources", sourceList(sourcesOf(record))),
    section("## Tool calls", table(...toolTable(record))),
    section("## Cost by phase", table(...phaseTable(record))),
    section("## Failed calls", list(failedCalls(record))),
  )}\n`;
}
