import type { Position } from "./conclusion.ts";

/** One member's independent answer, or the caller's sealed one. */
export interface Opinion<Details = unknown> {
  seat: string;
  /** The answer as it was written, self-identification and all. */
  text: string;
  /** Its typed result, if the council has an `.output()`. Within a run it is in the schema's input form. */
  output?: unknown;
  /** Its conclusion in one line, if it was asked for one. */
  summary?: string;
  /** The case for it, which readers get beside the text. */
  notes?: string;
  /** Its author's doubts, which only judges get, so that rivals must find their own. */
  doubts?: string;
  /** The fields that it was asked for. Null if nobody could give them for the sealed answer. */
  details?: Details | null;
  /** The text is a refusal, as every member's was. */
  declined?: boolean;
}

export function positionOf({ seat, text, notes, summary, output }: Opinion): Position {
  return { seat, position: notes ? `${text}\n\n${notes}` : text, summary, output };
}

/** The positions in a phase's output, if that is a list of opinions. */
export function positionsIn(output: unknown): Position[] | undefined {
  const isOpinion = (item: unknown): item is Opinion =>
    typeof Object(item).seat === "string" && typeof Object(item).text === "string";
  return Array.isArray(output) && output.every(isOpinion) ? output.map(positionOf) : undefined;
}
