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
  if (score === 1) return { type: "unanimous", score };
  if (score >= 0.75) return { type: "strong", score };
  return { type: score > 0.5 ? "majority" : "split", score };
}
