import { SetupError } from "@enbanc/core";
import { suggestion } from "@enbanc/core/internal";
import { answerSchemaFor, type CaseRow } from "@enbanc/node";
import { type Evaluation, evaluateRecorded } from "@enbanc/protocols";
import type { EvalFlags } from "./live.ts";

/** The recorded members to replay, or undefined if the file or the flags call for asking models. */
export function membersToReplay(
  rows: readonly CaseRow[],
  { member, local, council, debate }: EvalFlags,
): string[] | undefined {
  const recorded = [...new Set(rows.flatMap(({ answers = {} }) => Object.keys(answers)))];
  const unknownMember = member?.find((name) => !recorded.includes(name));
  const bare = rows.find(({ answers }) => !answers);
  if (local || council || debate || recorded.length === 0) return undefined;
  if (unknownMember === undefined && !bare) return member ?? recorded;
  if (unknownMember !== undefined && rows.every(({ question }) => question)) return undefined;
  throw new SetupError(
    unknownMember === undefined
      ? `Line ${bare?.line} has no recorded answers, and other lines do. Record them on every line or on none.`
      : `The file records no answers by "${unknownMember}". ${suggestion(unknownMember, recorded)}`,
  );
}

export function replay(rows: readonly CaseRow[], members: readonly string[], seed: number | undefined): Evaluation {
  const { labels } = answerSchemaFor(rows.map(({ correct }) => correct));
  // Where the labels are numbers, "0.50" and 0.5 are one answer.
  const isNumeric = labels.every((label) => typeof label === "number");
  const read = (answer: unknown): unknown =>
    isNumeric && /^\s*-?\d+\.\d+\s*$/.test(String(answer)) ? Number(answer) : answer;
  const cases = rows.map(({ answers = {} }, at) => ({
    answers: Object.fromEntries(
      Object.entries(answers).flatMap(([name, answer]) => (members.includes(name) ? [[name, read(answer)]] : [])),
    ),
    correct: labels[at],
  }));
  return evaluateRecorded(cases, { seed });
}
