import { sameAnswer } from "@enbanc/core";
import { canonicalJson } from "@enbanc/core/internal";

/** Whether two answers say the same thing. It is never called with a missing answer. */
export type Equivalence<Answer = unknown> = (a: Answer, b: Answer) => boolean;

/** What one member answered. `null` means that it was asked and gave no answer, and none that it was not asked. */
export interface MemberAnswer<Answer = unknown> {
  /** The member's name in the profile. */
  member: string;
  answer?: Answer | null;
}

/** The members who gave one answer. */
export interface Bloc<Answer = unknown> {
  /** In the form that most of them gave. */
  answer: Answer;
  /** Positions in the list of answers. */
  holders: number[];
}

/** Groups equivalent answers, in order of first appearance. A missing answer belongs to no bloc. */
export function blocsOf<Answer>(
  answers: readonly (Answer | null | undefined)[],
  equivalent: Equivalence<Answer> = sameAnswer,
): Bloc<Answer>[] {
  const blocs: Bloc<Answer>[] = [];
  answers.forEach((answer, position) => {
    if (answer === null || answer === undefined) return;
    // Each answer is compared with a bloc's first, so that a tolerance cannot chain distant answers together.
    const bloc = blocs.find((other) => equivalent(other.answer, answer));
    if (bloc) bloc.holders.push(position);
    else blocs.push({ answer, holders: [position] });
  });
  return blocs.map(({ holders }) => ({ answer: commonest(holders.map((at) => answers[at] as Answer)), holders }));
}

function commonest<Answer>(forms: readonly Answer[]): Answer {
  const keys = forms.map((form) => (typeof form === "object" ? canonicalJson(form) : form));
  const counts = keys.map((key) => keys.filter((other) => other === key).length);
  return forms[counts.indexOf(Math.max(...counts))] as Answer;
}

/** What each seat said, as a bloc's number: 0 for the right answer, null for none. */
export type BlocNumbers = readonly (number | null)[];

export function blocNumbers<Answer>(
  answers: readonly (Answer | null | undefined)[],
  correct: Answer,
  equivalent: Equivalence<Answer> | undefined,
): BlocNumbers {
  const numbers: (number | null)[] = answers.map(() => null);
  // The right answer goes first, which makes its bloc number 0.
  blocsOf([correct, ...answers], equivalent).forEach(({ holders }, bloc) => {
    for (const holder of holders) if (holder > 0) numbers[holder - 1] = bloc;
  });
  return numbers;
}
