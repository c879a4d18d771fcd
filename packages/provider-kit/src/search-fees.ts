/** US dollars for one search, where the host's fee is not known. It is the highest fee known: Gemini 2.5's. */
const cautiousFee = 0.035;

/** US dollars for one search by a host's own tool, besides the tokens that its results add. */
export function searchFee(host: string | undefined, model: string): number {
  if (host === "openai" || host === "anthropic") return 0.01;
  if (host === "google" && /^gemini-[34]\b/.test(model)) return 0.014;
  return host === "perplexity" ? 0.0025 : cautiousFee;
}
