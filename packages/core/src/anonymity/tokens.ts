import type { Span } from "./edits.ts";
import type { Names, Standing } from "./names.ts";
import { type Role, roleOf } from "./vocabulary.ts";

/** A word, a mark, or a whole name such as "Claude Sonnet 4.5". */
export interface Token extends Span {
  text: string;
  role: Role | "name" | "other";
  /** `plain` for all but names. */
  standing: Standing;
}

// Every repeat is bounded, so that reading a token takes constant time. Emphasis and quotation marks count as space.
const wordPattern = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,39}(?:(?:[-‑/_]|[.:](?!\p{Lu}\p{Ll}|I\b))[\p{L}\p{N}]{1,20}){0,8}\+?`;
const token = new RegExp(String.raw`(?:[ \t\u00a0*_"“”„«»‘]|['’](?!s\b)){0,8}(${wordPattern}|['’]s|\r\n|[^]|$)`, "uy");
const nextInName = new RegExp(String.raw`[ \u00a0](?=[\p{Lu}\d]|v\d)(${wordPattern})`, "uy");
const capitalFirst = /^\p{Lu}/u;
const wordlike = /^[\p{L}\p{N}]/u;
const mostWordsInAName = 6;

/** The token that starts at or just after `from`. The end of the text is a `stop`. */
export function tokenAt(text: string, from: number, names: Names): Token {
  token.lastIndex = from;
  const word = token.exec(text)?.[1] ?? "";
  const end = Math.max(from, token.lastIndex);
  const start = end - word.length;
  const role = roleOf(word.toLowerCase());
  const capitalised = capitalFirst.test(word);
  if (role === undefined ? capitalised || names.isLowerCaseName(word) : capitalised && role === "filler") {
    const name = extendName(text, { start, end }, role === undefined);
    if (name) {
      const whole = text.slice(start, name.end);
      return { start, end: name.end, text: whole, role: "name", standing: names.standingOf(whole) };
    }
  }
  const unlisted = word.endsWith("ly") ? "filler" : wordlike.test(word) ? "other" : "stop";
  return { start, end, text: word, role: role ?? unlisted, standing: "plain" };
}

/** Takes in the capitalised words and versions that follow. "Large Language Model" is no name: every word is generic. */
function extendName(text: string, first: Span, distinctive: boolean): Span | undefined {
  let { end } = first;
  let isName = distinctive;
  for (let words = 1; words < mostWordsInAName; words++) {
    nextInName.lastIndex = end;
    const word = nextInName.exec(text)?.[1];
    if (word === undefined) break;
    const role = roleOf(word.toLowerCase());
    if (role === "stop") break;
    isName ||= role === undefined;
    end = nextInName.lastIndex;
  }
  return isName ? { start: first.start, end } : undefined;
}
