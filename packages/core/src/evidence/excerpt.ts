/** Readers get a source of up to this many characters whole, and of a longer one the passages that bear on the claims. */
const longestExcerpt = 2400;
const passageLength = 400;

export function excerptOf(text: string, claims: readonly string[]): string {
  if (text.length <= longestExcerpt) return text || "The lookup gave no text.";
  const said = claims.map((claim) => claim.slice(-300)).join(" ");
  const words = new Set(said.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu));
  const passages = Array.from({ length: Math.ceil(text.length / passageLength) }, (_, at) => {
    const passage = text.slice(at * passageLength, (at + 1) * passageLength).replace(/\p{Surrogate}/gu, "");
    const lower = passage.toLowerCase();
    return { at, passage, score: [...words].filter((word) => lower.includes(word)).length };
  });
  const best = passages.sort((a, b) => b.score - a.score).slice(0, longestExcerpt / passageLength);
  return best
    .sort((a, b) => a.at - b.at)
    .map(({ at, passage }, index) => (at === (best[index - 1]?.at ?? -1) + 1 ? passage : `\n[…]\n${passage}`))
    .join("");
}
