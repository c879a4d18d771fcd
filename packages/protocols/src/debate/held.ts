import type { Contender, Opinion, Position } from "@enbanc/core";
import { positionOf } from "@enbanc/core/internal";
import { sections } from "../shared/wording.ts";

/** What a competitor holds at some point of a debate. */
export interface Held {
  seat: string;
  /** Its conclusion in a sentence, or its whole answer if it has not stated one. */
  position: string;
  /** Its typed result, if the council has an `.output()`. */
  output?: unknown;
  /** Why it last changed its conclusion, if it has. */
  movedFor?: string;
  /** Its answer as it last rewrote it. */
  revision?: string;
  /** It has changed its conclusion since it last wrote its answer. */
  outdated?: boolean;
}

export function heldIn({ seat, text, output, summary = text }: Opinion): Held {
  return { seat, position: summary, ...(output !== undefined && { output }) };
}

/** A competitor's opinion as it stands now: its latest answer, with its first case only if it still holds to that. */
export function currentOpinion(opinions: readonly Opinion[], held: Held): Contender {
  const { seat, position, output, movedFor, revision, outdated } = held;
  const first = opinions.find((opinion) => opinion.seat === seat) as Opinion;
  const summary = position === first.text ? first.summary : position;
  const now = { ...first, text: revision ?? first.text, summary, output };
  if (movedFor === undefined) return now;
  const notes = sections("", { "Why it changed its position": movedFor === position ? undefined : movedFor });
  return { ...now, notes: notes || undefined, doubts: undefined, ...(outdated && { text: position, outdated }) };
}

/** The same for the verdict. `before` has the labels that readers gave the first opinions. */
export function currentPosition(opinions: readonly Opinion[], held: Held, before: readonly Position[]): Position {
  const moved = held.movedFor !== undefined;
  const label = moved ? undefined : before.find(({ seat }) => seat === held.seat)?.label;
  return { ...positionOf(currentOpinion(opinions, held)), label, moved };
}
