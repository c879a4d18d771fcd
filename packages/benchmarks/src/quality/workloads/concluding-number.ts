const numeral = /(?:(?<![\w)%] ?)-\$?)?(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?(?!\d|st\b|nd\b|rd\b|th\b)/g;
const smallWords = (
  "zero one two three four five six seven eight nine ten " +
  "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
).split(" ");
const smallWord = new RegExp(`(?<!-)\\b(?:${smallWords.join("|")})\\b(?!-)`, "gi");
/** Words that announce the answer, which follows in the same sentence or the next. */
const announcement = /\b(?:answer|conclusion)[*_ ]*(?::|is\b|$)|^#### (?=\d+$)/i;
const inference = /^\W*(?:therefore|thus|so|hence|in conclusion)\b/i;
const check = /^\W*(?:to|let's|let us|we can) (?:verify|check|double-check|confirm)\b/i;

/**
 * The number that a reply gives as its result. It is read from the last `\boxed{}`, else the last stated answer, else the
 * last sentence with a number. A sentence states an answer if it announces one, or if it starts with "Therefore" or the
 * like and no calculation follows it other than a check. The expected answer plays no part.
 */
export function concludingNumber(reply: string, question: string): number | undefined {
  const text = reply.replace(/\{,\}|,\\!/g, ",").replace(/^[\s*#]*(?:step )?\d+[.):](?=[\s*])/gim, "");
  const given = numbersIn(withDigits(question));
  const boxed = [...text.matchAll(/\\boxed\{(.*)\}/g)].at(-1)?.[1];
  const sentences = text.split(/\n+|(?<=[.!?]) +(?=[A-Z*])/).filter((sentence) => /\w/.test(sentence));
  const checkAt = sentences.findIndex((line, at) => check.test(line) && inference.test(sentences[at - 1] ?? ""));
  const work = checkAt < 0 ? sentences : sentences.slice(0, checkAt);
  const lastCalculation = work.findLastIndex((sentence) => sentence.includes("="));
  const stated = sentences.flatMap((sentence, at) => {
    const [, after] = sentence.split(announcement);
    if (after !== undefined) return [/\w/.test(after) ? after : (sentences[at + 1] ?? "")];
    return at >= lastCalculation && inference.test(sentence) ? [sentence] : [];
  });
  const statements = [boxed ?? "", ...stated.reverse()];
  return [
    ...statements.map((sentence) => resultOf(sentence, given) ?? resultOf(withDigits(sentence), given)),
    ...sentences.toReversed().map((sentence) => resultOf(sentence, given)),
    resultOf(withDigits(sentences.at(-1) ?? ""), given),
  ].find((number) => number !== undefined);
}

/** A sentence's result: what follows its last equals sign, is in bold, or else was not given in the question. */
function resultOf(sentence: string, given: readonly number[]): number | undefined {
  const plain = sentence.replace(/\([^()]*\)/g, (aside) => (aside.endsWith("\\)") ? aside : ""));
  const computed = /[=≈]/.test(plain) ? numbersIn(plain.split(/[=≈]/).at(-1) ?? "") : [];
  const bold = [...plain.matchAll(/\*\*(.+?)\*\*/g)].flatMap(([inner]) => numbersIn(inner));
  const numbers = bold.length ? bold : numbersIn(plain);
  return computed[0] ?? numbers.find((number) => !given.includes(number)) ?? numbers.at(-1);
}

function numbersIn(text: string): number[] {
  return (text.match(numeral) ?? []).map((found) => Number(found.replace(/[,$]/g, "")));
}

function withDigits(text: string): string {
  return text.replace(smallWord, (word) => String(smallWords.indexOf(word.toLowerCase())));
}
