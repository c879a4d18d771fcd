import { sameAnswer } from "../consensus/index.ts";
import type { Confidence, Dissent, Verdict } from "./verdict.ts";

/** What a member, or the sealed answer, holds. */
export interface Position {
  seat: string;
  /** In its own words, with its reasons. */
  position: string;
  /** Its conclusion in one line, and in a few words. Each defaults to the other, then to the start of `position`. */
  summary?: string;
  label?: string;
  /** Its typed result, in the schema's input form. */
  output?: unknown;
  /** Whether it has changed its conclusion since its first opinion. */
  moved?: boolean;
}

/** What a reviewer makes of an answer as a whole. */
export type Rating = "sound" | "flawed" | "wrong";

/** The facts that phases report. The verdict's consensus, dissent, confidence and status follow from them. */
export interface Conclusion extends Partial<Pick<Verdict, "answer" | "author">> {
  /** The typed result, in the schema's input form. */
  output?: unknown;
  /** The council gives no typed result, so `output` is null whatever the schema says. */
  abstains?: boolean;
  /** The seat whose conclusion the answer shares, or null if it shares none. */
  adopts?: string | null;
  /** Whether the answer mends what reviewers found wrong in the one that it adopts. */
  mended?: boolean;
  /** The members that back the answer, where a phase has counted them in code. */
  backers?: string[];
  /** The answer follows from a rule of the phase's own, so a lack of backers does not contest it. */
  binding?: boolean;
  /** A calibrated confidence, or an upper limit on one that is counted. */
  confidence?: Confidence;

  positions?: readonly Position[];
  /** The seats by conclusion. Empty if there are no conclusions to compare. `agreeOn` takes its place. */
  blocs?: string[][];
  /** The blocs of the first opinions, if there has been debate since. */
  initial?: string[][];
  /** The members whose first opinion came from their fallback. */
  fellBack?: string[];
  /** How many members were asked, if not all of them were. */
  seated?: number;
  /** Dissent from outside the members, such as the caller's own. */
  dissent?: Dissent[];

  /** The competing seats in tiers, best first. */
  ranking?: string[][];
  /** Each reviewer's rating of each answer that it read. */
  ratings?: { seat: string; rating: Rating }[];
  /** The seats that made a citation which code found false. It is set for you. */
  miscited?: string[];
  /** The seats that a bench of judges ruled for. */
  ruledFor?: string[];
  /** The members agree, so that nobody needed to review them. */
  settled?: boolean;
}

/** The facts of several phases, in order. A new answer or output drops what was said about the old one. */
export function merged(conclusions: readonly Conclusion[], isTyped: boolean): Conclusion {
  let facts: Conclusion = {};
  for (const next of conclusions) {
    const isNewOutput = isTyped && "output" in next;
    const isNewAnswer = next.answer !== undefined && next.answer !== facts.answer;
    const changesOutput = isNewOutput && facts.output !== undefined && !sameAnswer(next.output ?? null, facts.output);
    // A phase that passes `adopts` on has only reworded the answer, which stays mended.
    const mended = next.adopts === facts.adopts ? facts.mended : undefined;
    if (isNewOutput) facts = { ...facts, abstains: undefined, backers: undefined, binding: undefined };
    if (isNewAnswer || changesOutput) facts = { ...facts, adopts: undefined, mended };
    if (isNewOutput && facts.confidence?.basis === "calibrated") facts.confidence = undefined;
    facts = { ...facts, ...next };
  }
  return facts;
}

/** One phase's facts after it reports more. A second answer does not inherit the backing of its first. */
export function extended(sofar: Conclusion, next: Conclusion, isTyped: boolean): Conclusion {
  const answersTwice = [sofar, next].every((facts) => "answer" in facts || "output" in facts);
  return answersTwice ? merged([sofar, next], isTyped) : { ...sofar, ...next };
}

/** Whether more than half of the reviewers of a seat's answer call it one of these. */
export function mostlyRated({ ratings = [] }: Conclusion, seat: string, ...wanted: Rating[]): boolean {
  const given = ratings.filter((rating) => rating.seat === seat);
  return given.filter(({ rating }) => wanted.includes(rating)).length * 2 > given.length;
}
