import type { Span } from "./edits.ts";
import { type Names, stemOf } from "./names.ts";
import { type Token, tokenAt } from "./tokens.ts";

/** The writer on what it is called or built from. Any model named in the same sentence is a claim. */
const onItsNature = new RegExp(
  String.raw`\b(?:${[
    "my (?:(?:own|full|real|actual|official|internal|model) ){0,2}(?:name|(?:inner )?workings)",
    "my (?:underlying|base) (?:language )?(?:model|architecture|technology)",
    "my (?:(?:language )?model architecture|(?:architecture|core) is (?:based|built))",
    "(?:call|refer to|address) me(?! (?!as )[a-z])|give me (?:a |the )?(?:nick)?names?",
    "i(?: am|['’]m) (?:based on|built on|powered by)",
  ].join("|")})\b`,
  "gi",
);
/** The writer on itself at all, or a definition. Only a name that it has already claimed counts here. */
const onItself = /\b(?:I|[Mm]y|[Mm]e|myself|is an? (?:[\w-]{1,20} ){0,4}(?:AI|assistant|language model))\b/g;
/** In advice, a model's name is the point of the sentence. */
const advicePattern = new RegExp(
  String.raw`\b(?:${[
    "recommend|suggest|advi[cs]e|choose|choice|pick|vote|favou?r|go with|switch|should|would|I['’]d|I prefer",
    "think|find|opinion|view|answer is|better|best|cheaper|faster|wins",
  ].join("|")})`,
  "i",
);
const sentenceEnd = /[.!?]["”*)]{0,3}\s|\n/g;
const longestSentence = 400;

/** Finds names in sentences where the writer talks about itself. `claimed` holds the stems of the names it has claimed. */
export function findSelfTalk(text: string, names: Names, claimed: ReadonlySet<string>): Span[] {
  const found: Span[] = [];
  for (const { start, end } of sentencesWith(onItsNature, text)) {
    const advice = text.slice(start, end).search(advicePattern);
    const models = namesIn(text, { start, end: advice < 0 ? end : start + advice }, names);
    found.push(...models.filter(({ standing }) => standing !== "maker"));
  }
  if (claimed.size === 0) return found;
  for (const sentence of sentencesWith(onItself, text)) {
    if (advicePattern.test(text.slice(sentence.start, sentence.end))) continue;
    found.push(...namesIn(text, sentence, names).filter((name) => claimed.has(stemOf(name.text))));
  }
  return found;
}

/** The names that could be a model's or a maker's. */
function namesIn(text: string, { start, end }: Span, names: Names): Token[] {
  const found: Token[] = [];
  for (let token = tokenAt(text, start, names); token.start < end; token = tokenAt(text, token.end, names)) {
    if (token.standing !== "plain") found.push(token);
  }
  return found;
}

function* sentencesWith(cue: RegExp, text: string): Generator<Span> {
  for (let done = 0; ; ) {
    cue.lastIndex = done;
    const match = cue.exec(text);
    if (!match) return;
    const sentence = sentenceAround(text, match.index, done);
    done = Math.max(cue.lastIndex, sentence.end);
    yield sentence;
  }
}

function sentenceAround(text: string, at: number, earliest: number): Span {
  const from = Math.max(earliest, at - longestSentence);
  const nearby = text.slice(from, at + longestSentence);
  let start = from;
  sentenceEnd.lastIndex = 0;
  for (let match = sentenceEnd.exec(nearby); match; match = sentenceEnd.exec(nearby)) {
    if (from + match.index >= at) return { start, end: from + match.index };
    start = from + sentenceEnd.lastIndex;
  }
  return { start, end: from + nearby.length };
}
