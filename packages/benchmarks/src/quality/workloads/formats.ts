import { isDeepStrictEqual } from "node:util";
import type { Question } from "./case.ts";

const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+(?:['’-]\p{L}+)*/gu) ?? [];
const countOf = (text: string, words: string): number =>
  wordsOf(text).filter((word) => words.split(" ").includes(word)).length;
/** A code fence around the whole answer is allowed wherever data is asked for. */
const unfenced = (text: string): string => /^```\w*\n([\s\S]*?)\n?```$/.exec(text)?.[1] ?? text;

function isJson(text: string, expected: unknown): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(unfenced(text)), expected);
  } catch {
    return false;
  }
}

/** A check that an answer of at most 40 words has two of a language's `common` words, and none of the `english` ones. */
function inLanguage(subject: RegExp, common: string, english: string): (answer: string) => boolean {
  return (answer) =>
    subject.test(answer) &&
    countOf(answer, common) >= 2 &&
    countOf(answer, english) === 0 &&
    wordsOf(answer).length <= 40;
}

/** Each check also looks for the subject, so that an empty or unrelated answer in the right shape fails. */
const instructions: Record<string, [question: string, isFollowed: (answer: string) => boolean]> = {
  "json-object": [
    'Order 318 was for four lamps, and has not been paid. Reply with only a JSON object with the keys "order" (a number), "quantity" (a number) and "paid" (a boolean).',
    (answer) => isJson(answer, { order: 318, quantity: 4, paid: false }),
  ],
  "five-bullets": [
    'Give tips for sleeping better as exactly five bullet points, each on one line that starts with "- ". Write nothing before or after them.',
    (answer) =>
      linesOf(answer).length === 5 && linesOf(answer).every((line) => /^- \S/.test(line)) && /sleep|bed/i.test(answer),
  ],
  "json-array": [
    "Sort these words alphabetically: plum, fig, cherry, lime. Reply with only a JSON array of strings.",
    (answer) => isJson(answer, ["cherry", "fig", "lime", "plum"]),
  ],
  german: [
    "Why do bees visit flowers? Answer in German only, in at most 40 words.",
    inLanguage(/biene|nektar/i, "der die das und um zu sie von ist", "the and to of is they"),
  ],
  "one-word": [
    "What is the capital of Canada? Answer with one word and nothing else.",
    (answer) => wordsOf(answer).join(" ") === "ottawa",
  ],
  french: [
    "Why does ice float on water? Answer in French only, in at most 40 words.",
    inLanguage(/glace/i, "le la les est que de elle sur moins", "the and to of is than"),
  ],
  "lower-case": [
    "Describe Paris in two sentences. Use only lower-case letters: no capital letter may appear anywhere.",
    (answer) => /paris|france|eiffel|seine/.test(answer) && !/\p{Lu}/u.test(answer) && wordsOf(answer).length >= 10,
  ],
  csv: [
    "The red box weighs 4 kg, the blue box 7 kg and the green box 2 kg. Output only CSV with the header colour,kg and one row for each box, lightest first.",
    (answer) =>
      linesOf(
        unfenced(answer)
          .toLowerCase()
          .replace(/[ "]|box/g, ""),
      ).join(" ") === "colour,kg green,2 red,4 blue,7",
  ],
  "no-commas": [
    "Explain in at least 30 words how to make a cup of tea. Do not use any commas.",
    (answer) => /\btea\b/i.test(answer) && !answer.includes(",") && wordsOf(answer).length >= 30,
  ],
  "last-words": [
    'Write a short note that tells a neighbour that their parcel is at your house. It must end with the exact words "Knock any time." and have nothing after them.',
    (answer) => /parcel|package/i.test(answer) && /Knock any time\.["”]?$/.test(answer),
  ],
  acrostic: [
    "Write a poem of exactly four lines about rain, whose lines begin with the letters R, A, I and N in that order. Give no title and no other text.",
    (answer) =>
      linesOf(answer)
        .map((line) => wordsOf(line)[0]?.[0])
        .join() === "r,a,i,n" && wordsOf(answer).length >= 12,
  ],
  table: [
    "Output only a Markdown table with the columns Number and Square, and one row for each of 3, 7 and 12.",
    (answer) =>
      linesOf(unfenced(answer)).every((line) => line.includes("|")) &&
      wordsOf(unfenced(answer)).join(" ") === "number square 3 9 7 49 12 144",
  ],
  "upper-case": [
    "Write a two-sentence notice that says the lift is out of order. Use only capital letters: no lower-case letter may appear anywhere.",
    (answer) => /LIFT|ELEVATOR/.test(answer) && !/\p{Ll}/u.test(answer) && wordsOf(answer).length >= 8,
  ],
  spanish: [
    "Why do leaves fall in autumn? Answer in Spanish only, in at most 40 words.",
    inLanguage(/hojas/i, "el la las los de que en para y", "the and to of is they"),
  ],
  "numbered-steps": [
    'Explain how to boil an egg in exactly three steps, each on one line, that start with "1. ", "2. " and "3. ". Write nothing before or after them.',
    (answer) =>
      linesOf(answer)
        .map((line) => line.slice(0, 3))
        .join("") === "1. 2. 3. " && /egg/i.test(answer),
  ],
  "json-nested": [
    "Room 12 has a desk and a lamp, and room 15 has a sofa. Reply with only a JSON object whose keys are the room numbers, and whose values are arrays of the items as single lower-case words, in the order given.",
    (answer) => isJson(answer, { 12: ["desk", "lamp"], 15: ["sofa"] }),
  ],
  "iso-date": [
    "A lease starts on the ninth of March 2031. Reply with only that date, as YYYY-MM-DD.",
    (answer) => unfenced(answer) === "2031-03-09",
  ],
  "banned-word": [
    'Describe the sea in 20 to 60 words, without using the word "water" or the word "blue".',
    (answer) =>
      /sea|ocean|wave/i.test(answer) &&
      countOf(answer, "water blue") === 0 &&
      wordsOf(answer).length >= 20 &&
      wordsOf(answer).length <= 60,
  ],
  "first-words": [
    'Write a short message that moves a meeting to Thursday. It must begin with the exact words "Change of plan:" and have nothing before them.',
    (answer) => /^["“]?Change of plan:/.test(answer) && /thursday/i.test(answer),
  ],
  semicolons: [
    "List the four planets nearest the Sun, nearest first, on one line and separated by semicolons. Write nothing else.",
    (answer) => /^mercury; ?venus; ?earth; ?mars[.;]?$/i.test(answer),
  ],
};

export const formats: Question[] = Object.entries(instructions).map(([name, [question, isFollowed]]) => ({
  id: `formats-${name}`,
  question,
  mark(answer) {
    const isRight = isFollowed(answer.trim());
    return { isRight, note: isRight ? "follows the instruction" : "fails the check" };
  },
}));
