import { type PhaseContext, sameAnswer } from "@enbanc/core";
import type { Equivalence } from "./calibration/index.ts";
import type { Options } from "./options.ts";

/** What one seat gave when it was asked. */
export interface Vote<Answer = unknown> {
  seat: string;
  /** The name under which a profile knows it. */
  member: string;
  /** Null if it abstained, or voted for null where the schema allows that. */
  answer: Answer | null;
  /** It failed, or gave no answer, so it has no vote. */
  abstained: boolean;
  /** Its explanation. */
  reasoning: string;
}

/** A vote as a journal holds it, with its answer in the schema's input form. */
export interface StoredVote extends Omit<Vote, "abstained"> {
  /** Earlier releases wrote none. There, null is an abstention, and any other answer is in the schema's output form. */
  abstained?: boolean;
  /** What the schema makes of the answer, as JSON, if that differs. It serves readers that lack the schema. */
  parsed?: unknown;
}

/** An answer as it is counted. It is wrapped because the count reads a bare null as no answer. */
export interface Given {
  value: unknown;
}

/** A vote's answer, or null if it has none. */
export function givenIn({ answer, abstained = answer === null }: StoredVote): Given | null {
  return abstained ? null : { value: answer };
}

/** Compares wrapped answers by what `pick` makes of them. Null equals only null, so `equivalent` never gets one. */
export function comparing(
  equivalent: Equivalence<NonNullable<unknown>> = sameAnswer,
  pick: (value: unknown) => unknown = (value) => value,
): Equivalence {
  return (a, b) => {
    const first = pick((a as Given).value) ?? null;
    const second = pick((b as Given).value) ?? null;
    return first === null || second === null ? first === second : equivalent(first, second);
  };
}

/** The caller's equivalence within a run: on the schema's output, or on what `agreeOn` picks from it. */
export function equivalenceIn({ output }: PhaseContext, { equivalent }: Options): Equivalence {
  return comparing(equivalent, output?.agreeOn ?? output?.parse);
}

export function textOf(answer: unknown): string {
  return typeof answer === "string" ? answer : JSON.stringify(answer);
}
