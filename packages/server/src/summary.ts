import type { Verdict } from "@enbanc/core";

export type Summary = Pick<
  Verdict<unknown>,
  "id" | "protocol" | "status" | "consensus" | "confidence" | "dissent" | "sources" | "caveats" | "seats" | "usage"
>;

/** What a caller needs in order to weigh an answer, without the question that it sent or the phases' long outputs. */
export function summaryOf(verdict: Verdict<unknown>): Summary {
  const { id, protocol, status, consensus, confidence, dissent, sources, caveats, seats, usage } = verdict;
  return { id, protocol, status, consensus, confidence, dissent, sources, caveats, seats, usage };
}
