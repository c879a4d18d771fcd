import { assumedSearchFee } from "@enbanc/core/internal";

/** US dollars for one search by a host's own tool, besides the tokens that its results add. */
export function searchFee(host: string | undefined, model: string): number {
  if (host === "openai" || host === "anthropic") return 0.01;
  if (host === "google" && /^gemini-[34]\b/.test(model)) return 0.014;
  return host === "perplexity" ? 0.0025 : assumedSearchFee;
}
