/** A question whose answer is scored in code. */
export interface Question {
  id: string;
  question: string;
  mark(answer: string): Mark | Promise<Mark>;
}

export interface Mark {
  isRight: boolean;
  /** What the scorer found, for whoever reads the lost cases. */
  note: string;
}

export const parts = ["open", "held-back"] as const;
export type Part = (typeof parts)[number];

/** Every third case is held back. */
export function casesIn<Case>(part: Part, cases: readonly Case[]): Case[] {
  return cases.filter((_, index) => (index % 3 === 2) === (part === "held-back"));
}
