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

/** How many of each workload's first cases the council was developed on. The rest are held back. */
export const openCases = { words: 30, code: 12, formats: 12, agreement: 42 };
export type Workload = keyof typeof openCases;

export function casesIn<Case>(part: Part, workload: Workload, cases: readonly Case[]): Case[] {
  return part === "open" ? cases.slice(0, openCases[workload]) : cases.slice(openCases[workload]);
}
