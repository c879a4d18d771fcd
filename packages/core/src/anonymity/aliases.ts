import { outsideCode } from "./code-spans.ts";
import { applyEdits } from "./edits.ts";

const titlePattern = /(?<![A-Za-z0-9])Panelist ([A-Z]+)(?![\p{Script=Latin}0-9])/gu;

/** The label for a position, counted from 0: A to Z, then AA, AB and so on. */
export function aliasAt(index: number): string {
  if (!Number.isSafeInteger(index) || index < 0) {
    throw new RangeError(`An alias needs a whole number from 0, but got ${index}.`);
  }
  return (index < 26 ? "" : aliasAt(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** What readers call the author behind a label: "Panelist A". */
export function aliasTitle(label: string): string {
  return `Panelist ${label}`;
}

/** Replaces each alias title outside code with the name given for its label. "Option (A)" and a bare "A" stay. */
export function restoreNames(text: string, names: Readonly<Record<string, string>>): string {
  const titles = Array.from(text.matchAll(titlePattern), ({ 0: title, 1: label = "", index }) => ({
    start: index,
    end: index + title.length,
    text: names[label] ?? title,
  }));
  return applyEdits(text, outsideCode(text, titles));
}
