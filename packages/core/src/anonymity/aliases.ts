import { editProse } from "./prose.ts";

const ALIAS_TITLE = /(?<![A-Za-z0-9])Panelist ([A-Z]+)(?![A-Za-z0-9])/g;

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
  if (!text.includes(aliasTitle(""))) return text;
  return editProse(text, (prose) => prose.replace(ALIAS_TITLE, (title, label: string) => names[label] ?? title));
}
