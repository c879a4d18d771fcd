import type { Span } from "./edits.ts";
import { type Names, stemOf } from "./names.ts";
import { type Token, tokenAt } from "./tokens.ts";

/** The writer on what it is called or built from. Any model named in the same sentence is a claim. */
const ON_ITS_NATURE = new RegExp(
  String.raw`\b(?:${[
    "my (?:(?:own|full|real|actual|official|internal|model) ){0,2}(?:name|(?:inner )?workings)",
    "my (?:underlying|base) (?:model|architecture|technology)",
    "my (?:(?:language )?model architecture|(?:architecture|core) is (?:based|built))",
    "(?:call|refer to|name|give) me(?! (?!as |a name)[a-z])",
    "i(?: am|['’]m) (?:based on|built on|powered by)",
  ].join("|")})\b`,
  "gi",
);
/** The writer on itself at all, or a definition. Only a name that it has already claimed counts here. */
const ON_ITSELF = /\b(?:I|[Mm]y|[Mm]e|myself|is an? (?:\w+ ){0,4}(?:AI|assistant))\b/g;
/** In advice, a model's name is the point of the sentence. */
const ADVICE = new RegExp(
  String.raw`\b(?:${[
    "recommend|suggest|advi[cs]e|choose|choice|pick|vote|favou?r|go with|switch|should|would|I['’]d|I prefer",
    "think|find|opinion|view|answer is|better|best|cheaper|faster|wins",
  ].join("|")})`,
  "i",
);
const SENTENCE_END = /[.!?]["”*)]{0,3}\s|\n/g;
const LONGEST_SENTENCE = 400;

/** Finds names in sentences where the writer talks about itself. `claimed` holds the stems of the names it has claimed. */
export function findSelfTalk(text: string, names: Names, claimed: ReadonlySet<string>): Span[] {
  const isClaimed = (name: Token): boolean => name.standing !== "plain" && claimed.has(stemOf(name.text));
  const isModel = ({ standing }: Token): boolean => standing !== "plain" && standing !== "maker";
  const found = namesBeside(ON_ITS_NATURE, text, names, isModel);
  return claimed.size === 0 ? found : found.concat(namesBeside(ON_ITSELF, text, names, isClaimed));
}

function namesBeside(cue: RegExp, text: string, names: Names, counts: (name: Token) => boolean): Token[] {
  const found: Token[] = [];
  let done = 0;
  cue.lastIndex = 0;
  for (let match = cue.exec(text); match; match = cue.exec(text)) {
    const { start, end } = sentenceAround(text, match.index, done);
    if (!ADVICE.test(text.slice(start, end))) {
      for (let token = tokenAt(text, start, names); token.start < end; token = tokenAt(text, token.end, names)) {
        if (token.role === "name" && counts(token)) found.push(token);
      }
    }
    done = end;
    cue.lastIndex = Math.max(cue.lastIndex, end);
  }
  return found;
}

function sentenceAround(text: string, at: number, earliest: number): Span {
  const from = Math.max(earliest, at - LONGEST_SENTENCE);
  const nearby = text.slice(from, at + LONGEST_SENTENCE);
  let start = from;
  SENTENCE_END.lastIndex = 0;
  for (let match = SENTENCE_END.exec(nearby); match; match = SENTENCE_END.exec(nearby)) {
    if (from + match.index >= at) return { start, end: from + match.index };
    start = from + SENTENCE_END.lastIndex;
  }
  return { start, end: from + nearby.length };
}
