import { readLines } from "../../accuracy/recordings.ts";
import type { Question } from "./case.ts";
import { concludingNumber } from "./concluding-number.ts";

const count = 54;

/** The first questions of GSM8K's test set, as published. */
export function wordProblems(folder: string): Question[] {
  const rows = readLines<{ question: string; answer: string }>(folder, "questions-gsm.jsonl");
  return rows.slice(0, count).map(({ question, answer }, index) => {
    const gold = Number(answer.split("####").at(-1)?.replaceAll(",", ""));
    return {
      id: `words-${index + 1}`,
      question,
      mark(reply) {
        const found = concludingNumber(reply, question);
        return { isRight: found === gold, note: `concludes ${found ?? "with no number"}, expected ${gold}` };
      },
    };
  });
}
