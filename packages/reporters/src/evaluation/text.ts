import { checkKeys } from "@enbanc/core/internal";
import type { Evaluation } from "@enbanc/protocols";
import { aligned, wrapped } from "../terminal/layout.ts";
import { oneLine } from "../terminal/printable.ts";
import { notesOn, tableOf } from "./figures.ts";

/** An evaluation as plain text: the finding, the table and the notes. Prose is wrapped at `columns`. */
export function evaluationText(evaluation: Evaluation, options: { columns?: number } = {}): string {
  checkKeys("evaluationText()", options, ["columns"]);
  const { columns = 100 } = options;
  const blocks = [
    wrapped(oneLine(evaluation.finding), columns),
    aligned(tableOf(evaluation)),
    notesOn(evaluation).flatMap((note) => wrapped(note, columns)),
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
