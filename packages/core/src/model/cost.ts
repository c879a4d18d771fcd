import type { Part, Price, TokenUsage } from "./model.ts";

/** US dollars for one search, where the host's fee is not known. It is the highest fee known: Gemini 2.5's. */
export const assumedSearchFee = 0.035;

/** What these tokens and searches cost, in US dollars. A price of zero with no `search` is free altogether. */
export function costOf(price: Price, usage: TokenUsage): number {
  const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage;
  const fresh = Math.max(0, inputTokens - cacheReadTokens - cacheWriteTokens);
  const cached =
    cacheReadTokens * (price.cacheRead ?? price.input) + cacheWriteTokens * (price.cacheWrite ?? price.input);
  const fee = price.search ?? (price.input || price.output ? assumedSearchFee : 0);
  return (fresh * price.input + cached + outputTokens * price.output) / 1e6 + (usage.searches ?? 0) * fee;
}

export const charactersPerToken = 4;

/** A guess at a text's tokens without a tokeniser: four ASCII characters, or one of any other kind. */
export function tokensIn(text: string): number {
  return Math.ceil(unroundedTokensIn(text));
}

/** As `tokensIn`, for adding up the small pieces of a stream. */
export function unroundedTokensIn(text: string): number {
  const ascii = /[^\t-~]/.test(text) ? text.replace(/[^\t-~]+/g, "").length : text.length;
  return ascii / charactersPerToken + text.length - ascii;
}

/** The length of some parts, with each file counted as its base64. */
export function charactersIn(parts: readonly Part[]): number {
  return parts.reduce((sum, part) => sum + (part.type === "text" ? part.text : part.data).length, 0);
}

const tokensPerImage = 1600;
const base64PerPdfToken = 40;

export function tokensInPart(part: Part): number {
  if (part.type === "text") return tokensIn(part.text);
  const isImage = part.mediaType.startsWith("image/");
  return Math.max(tokensPerImage, isImage ? 0 : Math.ceil(part.data.length / base64PerPdfToken));
}

/** An amount for a message: to the cent, or to two significant digits when it is under ten cents. */
export function dollars(usd: number): string {
  const places = usd > 0 && usd < 0.1 ? Math.min(12, 1 - Math.floor(Math.log10(usd))) : 2;
  return `$${usd.toFixed(places)}`;
}
