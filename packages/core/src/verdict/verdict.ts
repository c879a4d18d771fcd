import type { Exchange } from "../setup/task.ts";

/** How far the members agree, counted in code. */
export interface Consensus {
  type: "unanimous" | "strong" | "majority" | "split";
  /** The largest bloc's share of the seats that answered. */
  score: number;
  /** The same share among the independent first opinions. */
  initialScore: number;
  /** The seats that reached each conclusion, largest bloc first. */
  blocs: string[][];
}

/** How much weight the answer bears, from 0 to 1. */
export interface Confidence {
  value: number;
  /** `agreement` is a share of seats, not a probability of being right. Only `calibrated` is. */
  basis: "agreement" | "calibrated";
}

/** A seat's position, in its own words. */
export interface Position {
  seat: string;
  position: string;
}

/** Something that a reader of the verdict should know, with a `code` for programs. */
export interface Caveat {
  code: string;
  message: string;
  /** The seat that it concerns, if one. */
  seat?: string;
}

/** How one seat took part. */
export interface SeatOutcome {
  id: string;
  /** The model that last spoke from the seat: its fallback, if that took over. */
  model: string;
  /** `partial`: it answered some steps and failed others. `not-heard`: the council went on without waiting for it. */
  outcome: "answered" | "partial" | "failed" | "not-heard" | "not-asked";
}

/** What a run used, over all its resumes. */
export interface Usage {
  /** Every attempt that was sent, retries and races included. */
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** Null when a model that was called has no known price. */
  usd: number | null;
  /** What the models with a known price cost. */
  pricedUsd: number;
  /** How much of that is an estimate, for calls that ended without usage. */
  assumedUsd: number;
}

/** A council's result. It is plain JSON. */
export interface Verdict<Output = string, Phases = Record<string, unknown>> {
  id: string;
  protocol: string;
  question: string;
  /** The exchanges that this one follows up. */
  history: Exchange[];
  /** `degraded`: a seat or step was lost. `contested`: judges or fresh eyes still object. */
  status: "complete" | "degraded" | "contested";
  answer: string;
  output: Output;
  /** Who wrote the answer. Null when code did. */
  author: { seat: string; model: string } | null;
  /** Null when there was nothing to compare. */
  consensus: Consensus | null;
  confidence: Confidence;
  dissent: Position[];
  /** Why the status is not `complete`, and anything trimmed or left out. */
  caveats: Caveat[];
  seats: SeatOutcome[];
  usage: Usage;
  /** Each phase's output, by name. */
  phases: Phases;
}

/** What the phases have settled so far. A later phase may overwrite any part. */
export interface Conclusion
  extends Partial<Pick<Verdict<unknown>, "answer" | "output" | "author" | "consensus" | "confidence" | "dissent">> {
  /** The competing seats in tiers, best first. */
  ranking?: string[][];
}
