import { editProse } from "./prose.ts";

/** Who wrote a text, as far as is known. */
export interface Author {
  id?: string;
  maker?: string;
}

const OPENING = /\b(?:Speaking as|As) [A-Z][\w.-]{1,40},? (?:from|made by)(?: [A-Z]\w{1,30}){1,3}, /g;

/** Removes an opening such as "As Claude, made by Anthropic," outside code. */
export function redactIdentity(text: string, _author: Author = {}): string {
  return editProse(text, (prose) => prose.replace(OPENING, ""));
}
