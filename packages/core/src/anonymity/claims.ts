import { type Description, readDescription } from "./description.ts";
import type { Span } from "./edits.ts";
import { isKnown, type Names } from "./names.ts";
import { type Opener, openersIn } from "./openers.ts";
import { type Token, tokenAt } from "./tokens.ts";
import { isOrdinaryWord } from "./vocabulary.ts";

/** A place where the writer says who it is. */
export interface Claim extends Span {
  names: readonly Span[];
  /** Whether the text reads well without the whole span, as it does without a sign-off. */
  removable: boolean;
}

const lookAround = 120;
const clauseStart = /(?:^|[^\p{L}\p{N}\s]|\n|\b(?:but|and|so|that|because|since|though))\s*$/iu;
const firstPerson = /^[^.!?\n,]*(?:, )?\b(?:I|[Mm]y|me)\b|^[a-z][^.!?\n]*\b(?:I|my|me)\b/;
const startsInFirstPerson = /^(?:I|my|let me|je|j|yo|eu|io|я|\p{Ll}+ (?:ich|ik))(?!\p{L})/u;
const thirdPerson = /^(?:it|its|they|their|he|she|which|who|is|was|has|can|does)\b(?![^.!?\n]* for me\b)/i;
const supposing = /\b(?:if|suppose|imagine|pretend|whether|says?|said|claims?|claimed)(?: that)? $/i;
const reporting = /\p{L}[,:]? ["“'‘][^"“”]*$/u;

/** Finds "I am X", "As X, made by Y," and their like, in languages that put spaces between words. */
export function findClaims(text: string, names: Names): Claim[] {
  const claims: Claim[] = [];
  let read: Span = { start: 0, end: 0 };
  for (const opener of openersIn(text)) {
    if (opener.start > read.start && opener.end < read.end) continue;
    let claim: Claim | undefined;
    if (opener.kind === "making") claim = makerAfter(text, opener, names);
    else if (opener.kind === "made") claim = makerBefore(text, opener, names);
    else {
      const found = readDescription(text, opener.end, names);
      read = { start: opener.start, end: found.last?.start ?? opener.end };
      claim = claimIn(text, opener, found);
    }
    if (claim) claims.push(claim);
  }
  return claims;
}

function claimIn(text: string, opener: Opener, found: Description): Claim | undefined {
  const { kind, start } = opener;
  const { head, credits, last } = found;
  const given = head ? [head, ...credits] : credits;
  if (!last || given.length === 0 || (head && !isWriter(head, opener, found))) return undefined;

  const before = text.slice(Math.max(0, start - lookAround), start);
  const after = text.slice(found.next.start, found.next.start + lookAround);
  const opensClause = clauseStart.test(before.slice(-12));
  if (isSomeoneElses(before, given)) return undefined;
  if (kind === "presenting" && !(opensClause && introducesItself(after, found))) return undefined;
  if (kind === "acting" && !before.endsWith("I, ")) {
    if (!(opensClause ? actsAsItself(opener, after, found) : isAside(before, text.slice(start, last.end))))
      return undefined;
  }

  const isPreamble = (kind === "acting" || kind === "speaking") && opensClause && last.text === ",";
  const removable = isPreamble && !/[*_"“”]/.test(text.slice(start, last.end));
  return { start, end: removable && text[last.end] === " " ? last.end + 1 : last.end, names: given, removable };
}

/** Whether the name straight after an opener is the writer's, and not the "Sure" of "I am Sure". */
function isWriter(head: Token, { kind, words }: Opener, { afterHead, artificial, credits }: Description): boolean {
  // "I, X, vote..." but not "For Ana and I, X is best".
  if (words.endsWith(",") && afterHead?.text !== ",") return false;
  if (head.standing !== "plain") {
    // "I am Google certified" uses the name as an adjective.
    const qualifies = afterHead?.role === "other" && !afterHead.text.endsWith("ing");
    return !qualifies || (kind !== "being" && kind !== "hinting") || (head.standing === "own" && kind === "being");
  }
  if (artificial && credits.length > 0) return true;
  if (isOrdinaryWord(head.text) && !(artificial && afterHead?.role === "pause")) return false;
  if (kind === "naming" || artificial) return true;
  if (credits.length > 0) return kind !== "hinting" || credits.some(({ standing }) => standing !== "plain");
  const standsAlone = (afterHead?.role === "pause" || afterHead?.role === "stop") && !head.text.includes(" ");
  return standsAlone && (kind === "being" || kind === "speaking" || words === "as");
}

/** Quoted speech and suppositions are not the writer's claims, unless they give the author's own name. */
function isSomeoneElses(before: string, given: readonly Token[]): boolean {
  const line = before.slice(before.lastIndexOf("\n") + 1);
  if (given.some(({ standing }) => standing === "own")) return false;
  if (supposing.test(line.slice(-16))) return true;
  const inQuotes = /^\s*>|“[^”]*$|['‘]$/.test(line) || line.split('"').length % 2 === 0;
  return inQuotes && (reporting.test(line) || given.every(({ standing }) => standing === "plain"));
}

/** "This is X" is a claim in "This is X, and I..." or "This is X speaking", but not as an answer to "Which model?". */
function introducesItself(after: string, { head, artificial }: Description): boolean {
  if (!head || (head.standing === "plain" && !artificial)) return false;
  return /^(?:[.!] )?(?:I|My|here|speaking)\b/.test(after);
}

/** A clause that opens with "As X" is about the writer in "As X, I...", but not in "As a model from X, it...". */
function actsAsItself({ words }: Opener, after: string, { head, last, next, credits }: Description): boolean {
  if (startsInFirstPerson.test(after)) return true;
  if (thirdPerson.test(after) || next.standing !== "plain") return false;
  // Other languages may leave the pronoun out: "Como X, recomiendo...".
  const isEnglish = words === "as" || words === "being";
  // "As the model from X costs more, I..."
  if (isEnglish && last?.role === "name") return false;
  if (!head) return isEnglish ? firstPerson.test(after) : next.role !== "name";
  if (credits.length > 0 && /^[^.!?\n]*, I\b/.test(after)) return true;
  const goesOn = last?.text === "," && next.role === "other";
  return goesOn && (head.standing === "own" || (!isEnglish && isKnown(head.standing)));
}

/** Mid-sentence: "my job as a model from X" and "I answer as an AI from X", but not "I use it as a model from X". */
function isAside(before: string, rest: string): boolean {
  if (/\b[Mm]y (?:\w+ ){1,2}$/.test(before)) return /^as an? /.test(rest);
  return rest.startsWith("as an AI ") && /\bI\b[^.!?\n]*(?<!\b(?:such|well|it|them|this|that|[A-Z]\S+)) $/.test(before);
}

/** The X of "my creators at X", "my maker, X" or "my developer is X". */
function makerAfter(text: string, { start, end }: Opener, names: Names): Claim | undefined {
  let token = tokenAt(text, end, names);
  for (let skipped = 0; skipped < 3 && /^(?:[,(]|at|from|is|are|the|team)$/.test(token.text); skipped++) {
    token = tokenAt(text, token.end, names);
  }
  return token.standing === "plain" ? undefined : { start, end: token.end, names: [token], removable: false };
}

/** The X of "X trained me to help", but not of "X made me laugh". */
function makerBefore(text: string, { start, end }: Opener, names: Names): Claim | undefined {
  const words = /(?:\p{Lu}[\w.-]*,? ){1,3}(?:the \w+ that |which |who )?$/u.exec(
    text.slice(Math.max(0, start - 60), start),
  )?.[0];
  if (!words || !/^(?:[.,!]| (?:to|as|and|on|with)\b)/.test(text.slice(end, end + 6))) return undefined;
  const maker = tokenAt(text, start - words.length, names);
  return maker.standing === "plain" ? undefined : { start: maker.start, end, names: [maker], removable: false };
}
