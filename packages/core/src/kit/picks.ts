import { sameAnswer } from "../consensus/index.ts";
import type { Position } from "../verdict/conclusion.ts";

// A pick is the few words in which a model names an answer's conclusion.

/** A grammar cuts a pick off at this many characters. */
export const longestPick = 60;

const noConclusion = /^(|null|n\/a|not applicable|no conclusion)\.?$/i;

/** Whether a pick says that there is no conclusion. A mere rating does too, unless the request asks for one. */
export function namesNothing(pick: string, request: string): boolean {
  const isRating = /^(sound|flawed|wrong|(in)?correct)\.?$/i.test(pick);
  return noConclusion.test(pick) || (isRating && !/\b(sound|flaw|wrong|right|(in)?correct|valid|true)/i.test(request));
}

/** A weak reader may copy an exhibit's title, which says nothing of its conclusion. */
export function isMereTitle(pick: string): boolean {
  return /^(panelist [a-z]{1,2}\W*$|own( \(|\W*$))/i.test(pick);
}

/** A word this long also matches a longer one that starts with it, as "Postgres" does "PostgreSQL". */
const shortestStem = 5;

/** Whether a text has every word and number of a pick. */
export function isBorneOut(pick: string, text: string): boolean {
  const [words, numbers] = [wordsIn(text), numbersIn(text).map(Math.abs)];
  const isStem = (stem: string, word: string): boolean => stem.length >= shortestStem && word.startsWith(stem);
  return (
    wordsIn(pick).every((a) => words.some((b) => a === b || isStem(a, b) || isStem(b, a))) &&
    numbersIn(pick).every((number) => numbers.includes(Math.abs(number)))
  );
}

/** In scripts that put no spaces between words, each character counts as one. */
function wordsIn(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/gu, " $& ")
      .match(/\p{L}+/gu) ?? []
  );
}

/** Two picks that were cut off may be equal only because both began by restating the question. */
export function isSamePick(a: string, b: string): boolean {
  return sameAnswer(a, b) && a.length !== longestPick && a.length !== longestPick - 1;
}

/** Whether two picks are plain numbers, and not the same one. */
export function areOtherNumbers(a: string, b: string): boolean {
  const [x, y] = [plainNumber(a), plainNumber(b)];
  return x !== undefined && y !== undefined && x !== y;
}

/**
 * The seat whose conclusion a writer shares. Its own words for that conclusion count for more than the seat that it
 * `named`: they may be another's pick, or hold another's number.
 */
export function meantBy<Named extends string | null | undefined>(
  conclusion: string | undefined,
  named: Named,
  positions: readonly Position[] = [],
): string | Named {
  if (!conclusion) return named;
  const theirs = positions.find(({ seat }) => seat === named);
  const isStated = ({ label }: Position): boolean => {
    if (sameAnswer(label ?? null, conclusion)) return true;
    const number = plainNumber(label);
    if (!theirs || number === undefined || !numbersIn(conclusion).includes(number)) return false;
    // A rival's number may be only a step on the way to the named answer.
    return label === theirs.label || !numbersIn(`${theirs.position} ${theirs.label}`).includes(number);
  };
  return theirs && isStated(theirs) ? named : (positions.find(isStated)?.seat ?? named);
}

const anyNumber = /-?\d[\d,]*(?:\.\d+)?/g;

function numbersIn(text: string): number[] {
  return (text.match(anyNumber) ?? []).map((each) => Number(each.replaceAll(",", "")));
}

/** The number that a pick is, if it is no more than that. */
function plainNumber(pick = ""): number | undefined {
  return /^[$€£]?#\.?$/.test(pick.replace(anyNumber, "#")) ? numbersIn(pick)[0] : undefined;
}
