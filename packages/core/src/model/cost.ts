import type { Part, Price, TokenUsage } from "./model.ts";

/** What these tokens cost, in US dollars. */
export function costOf(price: Price, usage: TokenUsage): number {
  const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage;
  const fresh = Math.max(0, inputTokens - cacheReadTokens - cacheWriteTokens);
  const cached =
    cacheReadTokens * (price.cacheRead ?? price.input) + cacheWriteTokens * (price.cacheWrite ?? price.input);
  return (fresh * price.input + cached + outputTokens * price.output) / 1e6;
}

export const charactersPerToken = 4;

/** A guess at a text's tokens without a tokeniser: four ASCII characters, or one of any other kind. */
export function tokensIn(text: string): number {
  const ascii = /[^\t-~]/.test(text) ? text.replace(/[^\t-~]+/g, "").length : text.length;
  return Math.ceil(ascii / charactersPerToken) + text.length - ascii;
}

const tokensPerImage = 1600;
const base64PerPdfToken = 40;

export function tokensInPart(part: Part): number {
  if (part.type === "text") return tokensIn(part.text);
  const isImage = part.mediaType.startsWith("image/");
  return Math.max(tokensPerImage, isImage ? 0 : Math.ceil(part.data.length / base64PerPdfToken));
}

/** An amount for a message: cents, or two significant digits when it is less than a cent's worth of precision. */
export function dollars(usd: number): string {
  return `$${usd === 0 || usd >= 0.1 ? usd.toFixed(2) : Number(usd.toPrecision(2)).toFixed(usd >= 0.001 ? 4 : 6)}`;
}
