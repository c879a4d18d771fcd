import type { RunRecord } from "@enbanc/core";
import type { Block, CommonPart, ReportFile } from "@enbanc/protocols/internal";
import { printable } from "../terminal/printable.ts";
import { linked, named } from "../wording.ts";
import {
  answerSection,
  caveatSection,
  contestSection,
  dissentSection,
  factsSection,
  questionSection,
  sourcesSection,
  standingSection,
} from "./sections.ts";
import { block, inline, list, paragraphs, quote, section, table } from "./text.ts";

const commonParts: Record<CommonPart, (record: RunRecord) => string> = {
  answer: answerSection,
  contest: contestSection,
  standing: standingSection,
  dissent: dissentSection,
  sources: sourcesSection,
  caveats: caveatSection,
  facts: factsSection,
};

/** Blocks as Markdown, with seats in place of aliases. Their headings start at `level`. */
export function markdownOf(record: RunRecord, blocks: readonly Block[], level = 2): string {
  const said = (text: string | number): string => named(record, String(text));
  const bold = (lead?: string): string => (lead ? `**${inline(said(lead))}**` : "");
  const draw = (each: Block): string => {
    switch (each.kind) {
      case "section":
        return section(`${"#".repeat(level)} ${inline(said(each.title))}`, markdownOf(record, each.blocks, level + 1));
      case "line":
        return `${bold(each.lead)} ${inline(said(each.text))}`.trim();
      case "prose":
        return block(linked(record, each.text));
      case "quote":
        return paragraphs(bold(each.lead), quote(linked(record, each.text)));
      case "list":
        return list(each.items.map(said));
      case "table":
        return table(
          each.header,
          each.rows.map((row) => row.map(said)),
        );
      case "common":
        return commonParts[each.part](record);
    }
  };
  return paragraphs(...blocks.map(draw));
}

/** The text of one of a preset's own files. */
export function fileText(record: RunRecord, file: ReportFile): string {
  if ("json" in file) return `${printableJson(file.json)}\n`;
  const title = file.withQuestion ? questionSection(record, `${file.title}: `) : `# ${inline(file.title)}`;
  return `${paragraphs(title, markdownOf(record, file.blocks))}\n`;
}

/** A value as JSON whose strings hold no control characters. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value, (_, item) => (typeof item === "string" ? printable(item) : item), 2);
}
