import type { Claim } from "./claims.ts";
import { readDescription } from "./description.ts";
import { isKnown, type Names } from "./names.ts";
import { tokenAt } from "./tokens.ts";
import { isOrdinaryWord } from "./vocabulary.ts";

/** A byline is looked for this near the start and the end of a text. */
const edge = 200;
const closings = `(?:best|kind|warm)(?: regards| wishes)?|regards|sincerely(?: yours)?|yours(?: truly| sincerely)?|cheers|signed|
thanks|saludos|atentamente|atenciosamente|cordialement|cordiali saluti|(?:viele|beste|mit freundlichen) grüßen?|с уважением`;
const creditWords = String.raw`(?:this \w+ was |answer |response )?(?:written|generated|answered|prepared|signed) by|author:|model:`;
const signOffPattern = new RegExp(
  String.raw`(?<=^|\n|[.!?] )[*_(]{0,3}(?:(?<dash>[—–―~]|--?)|(?:${closings.replaceAll("\n", "")})[,:]|(?<credit>${creditWords}))\s{0,4}`,
  "gi",
);
const greetingPattern =
  /^[\s#*_[]{0,8}(?:(?:hi|hello|hey)(?: there)?[,!.] |(?<credit>(?:answer|response|reply) (?:from|by) ))?/i;
const headingEnd =
  /^(?:['’]s (?:answer|response|reply|take|opinion|view|verdict|analysis|recommendation)\b|[*_]{0,2}\])/i;

/** Finds "X here." and "X's answer" at the start of a text, and "— X" or "Regards, X" at its end. */
export function findBylines(text: string, names: Names): Claim[] {
  return [opening(text, names), signOff(text, names)].filter((claim) => claim !== undefined);
}

function opening(text: string, names: Names): Claim | undefined {
  const greeting = greetingPattern.exec(text);
  const from = greeting?.[0].length ?? 0;
  const name = tokenAt(text, from, names);
  if (name.role !== "name") return undefined;
  const { credits, next } = readDescription(text, from, names);
  const greets = /^here(?:[.,!:]| [—–-])/.test(text.slice(next.start, next.start + 6)) && name.standing !== "plain";
  const rest = text.slice(name.end, name.end + edge);
  // A label that others follow is a list of models, not a speaker's.
  const labels =
    /^[*_]{0,2}:/.test(rest) && !/\n\W{0,4}\p{L}[^\n:]{0,30}:/u.test(text.slice(name.end, name.end + 2000));
  const titles = name.standing === "own" && (greeting?.groups?.credit !== undefined || headingEnd.test(rest) || labels);
  if (!greets && !titles) return undefined;
  return { start: name.start, end: name.end, names: greets ? [name, ...credits] : [name], removable: false };
}

function signOff(text: string, names: Names): Claim | undefined {
  const end = text.trimEnd().length;
  signOffPattern.lastIndex = Math.max(0, end - edge);
  for (let match = signOffPattern.exec(text); match; match = signOffPattern.exec(text)) {
    const { head, credits, artificial, next } = readDescription(text, signOffPattern.lastIndex, names);
    const given = head ? [head, ...credits] : credits;
    const rest = text.slice(next.start, end);
    const affiliation = tokenAt(text, next.end, names);
    const affiliated = next.text.endsWith("\n") && affiliation.role === "name" && affiliation.end >= end - 3;
    if (given.length === 0 || (!affiliated && /[\p{L}\p{N}]/u.test(rest))) continue;

    const above = text.slice(Math.max(0, match.index - edge), match.index).trimEnd();
    const lineAbove = above.slice(above.lastIndexOf("\n") + 1);
    const dash = match.groups?.dash;
    const isBullet = dash === "-" && /^\s*(?:[-#]|\d+\.)|[:?][*_]*$|^$/.test(lineAbove);
    const attributesQuote = dash !== undefined && /^\s*>|["”][*_]*$/.test(lineAbove);
    const surely = artificial || given.some(({ standing }) => isKnown(standing) || standing === "likely");
    const maybe =
      dash !== "-" && !match.groups?.credit && !/ /.test(head?.text ?? " ") && !isOrdinaryWord(head?.text ?? "");
    if (isBullet || (attributesQuote && head?.standing !== "own") || !(surely || maybe)) continue;

    const removable = surely && !/["“]/.test(text.slice(match.index, end));
    const start = removable ? Math.max(0, match.index - edge) + above.length : match.index;
    return { start, end, names: affiliated ? [...given, affiliation] : given, removable: removable && start > 0 };
  }
  return undefined;
}
