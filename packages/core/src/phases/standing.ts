import { agreementOf } from "../consensus/index.ts";
import type { Conclusion, Position } from "../verdict/verdict.ts";

export interface BlocNumbers {
  /** The seats that reached each conclusion, largest bloc first. */
  blocs: string[][];
  /** The position of each seat in them. */
  positions: readonly Position[];
  /** How many members were seated, whether or not they answered. */
  seated: number;
  /** The blocs of the independent first round, if there has been debate since. */
  initial?: string[][];
}

/**
 * The consensus, dissent and confidence that follow from blocs. Debate raises agreement faster than accuracy, so
 * confidence is the first round's largest bloc as a share of all the members seated.
 */
export function standing({
  blocs,
  positions,
  seated,
  initial = blocs,
}: BlocNumbers): Required<Pick<Conclusion, "consensus" | "confidence" | "dissent">> {
  const agreement = agreementOf(blocs);
  if (!agreement) return { consensus: null, dissent: [], confidence: { value: 0, basis: "agreement" } };
  // When half the seats or more are missing, the rest cannot speak for the council with one voice.
  const type = agreement.type !== "split" && blocs.flat().length * 2 <= seated ? "majority" : agreement.type;
  return {
    consensus: { type, score: agreement.score, initialScore: agreementOf(initial)?.score ?? agreement.score, blocs },
    dissent: positions.filter(({ seat }) => !blocs[0]?.includes(seat)),
    confidence: { value: (initial[0]?.length ?? 0) / seated, basis: "agreement" },
  };
}
