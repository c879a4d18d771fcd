import editDistance from "damerau-levenshtein";

/** The known word that `typed` is most likely a misspelling of, if any is close. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const allowed = Math.min(3, Math.ceil(typed.length / 3));
  const [best] = known
    .filter((word) => Math.abs(word.length - typed.length) <= allowed)
    .map((word) => ({ word, edits: editDistance(typed.toLowerCase(), word.toLowerCase()).steps }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= allowed ? best.word : undefined;
}

/** A sentence that offers the nearest known word, or else lists them all. */
export function suggestion(typed: string, known: readonly string[]): string {
  const word = nearest(typed, known);
  return word ? `Did you mean "${word}"?` : `Choose from: ${known.join(", ")}.`;
}
