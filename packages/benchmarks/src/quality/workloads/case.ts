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

export type Part = "open" | "held-back";

/** Every third case is held back. */
export function casesIn<Case>(part: Part, cases: readonly Case[]): Case[] {
  return cases.filter((_, index) => (index % 3 === 2) === (part === "held-back"));
}
