import { askCouncil, askPlainly, type CouncilRun } from "./ask.ts";
import { type Bench, runRow, saveTranscript, sectionsOf } from "./bench.ts";
import type { Checkout } from "./checkout.ts";
import type { Mark, Question } from "./workloads/case.ts";

/** Marks by the id of their case. */
export type Marks = Map<string, Mark>;

export interface CouncilCase extends CouncilRun {
  id: string;
  mark: Mark;
  /** The mark of each member's first opinion. */
  seated: Map<string, Mark>;
  path: string;
}

export interface Answers {
  /** By member. */
  plain: Map<string, Marks>;
  /** By checkout. */
  councils: Map<string, CouncilCase[]>;
}

const unanswered: Mark = { isRight: false, note: "no answer" };

/** Puts the questions to each member alone and to each council, and marks every answer with the same scorer. */
export async function measureAnswers(bench: Bench, questions: readonly Question[]): Promise<Answers> {
  const answers: Answers = { plain: new Map(), councils: new Map() };
  for (const member of bench.plain ? bench.members : []) {
    const row = `plain ${member.id}`;
    const marks = await runRow(bench, row, questions, async ({ id, question, mark }): Promise<[string, Mark]> => {
      const answer = await askPlainly(member, question);
      const marked = await mark(answer);
      saveTranscript(bench, row, id, [question, `---- reply\n${answer}`, `==== ${marked.note}`]);
      return [id, marked];
    });
    answers.plain.set(member.id, new Map(marks));
  }
  for (const checkout of bench.councils) {
    const cases = await runRow(bench, checkout.name, questions, (question) => councilCase(bench, checkout, question));
    answers.councils.set(checkout.name, cases);
  }
  return answers;
}

async function councilCase(bench: Bench, checkout: Checkout, question: Question): Promise<CouncilCase> {
  const run = await askCouncil(checkout, question, bench.members, bench.chair);
  const markOf = async (text: string | undefined): Promise<Mark> => (text ? question.mark(text) : unanswered);
  const seated = new Map<string, Mark>();
  for (const { id } of bench.members) {
    seated.set(id, await markOf(run.verdict?.phases.opinions?.find(({ seat }) => seat === id)?.text));
  }
  const mark = await markOf(run.verdict?.answer);
  const notes = [...seated, ["council", mark] as const].map(([who, { note }]) => `${who}: ${note}`);
  const path = saveTranscript(bench, checkout.name, question.id, [notes.join("\n"), ...sectionsOf(run)]);
  return { ...run, id: question.id, mark, seated, path };
}
