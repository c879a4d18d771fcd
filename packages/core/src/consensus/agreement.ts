/** How far some seats agree. */
export interface Agreement {
  /** The largest bloc holds all the seats, at least three quarters, more than half, or less. */
  type: "unanimous" | "strong" | "majority" | "split";
  /** The largest bloc's share of the seats. */
  score: number;
}

/** How far the seats agree. Null if there are fewer than two. */
export function agreementOf(blocs: readonly (readonly string[])[]): Agreement | null {
  const seats = blocs.reduce((total, bloc) => total + bloc.length, 0);
  if (seats < 2) return null;
  const score = blocs.reduce((largest, bloc) => Math.max(largest, bloc.length), 0) / seats;
  return { type: agreementType(score), score };
}

export function agreementType(share: number): Agreement["type"] {
  if (share === 1) return "unanimous";
  return share >= 0.75 ? "strong" : share > 0.5 ? "majority" : "split";
}
