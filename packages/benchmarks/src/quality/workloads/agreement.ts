import { shuffled } from "@enbanc/core/internal";
import { readLines } from "../../accuracy/recordings.ts";

type Labelled = [text: string, isAccepted: boolean];

/** A trivia question with recorded answers, which people accepted or rejected. */
export interface Comparison {
  id: string;
  question: string;
  /** In a seeded order. A council of three holds the first three. */
  answers: Labelled[];
}

/** For each pair with a label, whether the readers put both answers in one group. */
export interface Pairs {
  agreeing: boolean[];
  differing: boolean[];
}

const count = 70;

/** The first rows whose first three answers include an accepted one, without which no pair has a label. */
export function comparisons(folder: string): Comparison[] {
  type Row = { id: string; question: string; answers: Record<string, Labelled> };
  return readLines<Row>(folder, "agreement-evouna-long.jsonl")
    .map(({ id, question, answers }) => ({ id, question, answers: shuffled(1, id, Object.values(answers)) }))
    .filter(({ answers }) => answers.slice(0, 3).some(([, isAccepted]) => isAccepted))
    .slice(0, count);
}

/** Two accepted answers agree, and an accepted and a rejected one differ. Two rejected ones have no label. */
export function pairsOf({ answers }: Comparison, seats: readonly string[], blocs: readonly string[][]): Pairs {
  const held = seats.map((seat, at) => ({ seat, isAccepted: answers[at]?.[1] }));
  const pairs: Pairs = { agreeing: [], differing: [] };
  for (const [at, a] of held.entries()) {
    for (const b of held.slice(at + 1)) {
      const isMerged = blocs.some((bloc) => bloc.includes(a.seat) && bloc.includes(b.seat));
      if (a.isAccepted && b.isAccepted) pairs.agreeing.push(isMerged);
      else if (a.isAccepted || b.isAccepted) pairs.differing.push(isMerged);
    }
  }
  return pairs;
}
