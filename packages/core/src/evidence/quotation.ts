import type { Retrieved } from "./source.ts";

/** Whether a source has each part of a quotation, around any ellipsis or insertion. */
export function hasQuotation({ url, title, text }: Retrieved, quotation: string): boolean {
  // Without a URL the title is the call itself, whose words the model chose.
  const whole = url ? `${title}\n${text}` : text;
  // A quotation of several numbered lines may leave their numbers out.
  const versions = [...new Set([whole, whole.replace(/^\d+: /gm, "")])].map(comparable);
  const parts = quotation.split(/…|\.{3}|\[[^\]]*\]/).map(comparable);
  return parts.every((part) => versions.some((version) => version.includes(part)));
}

/**
 * A text's letters and numbers, so that case, spacing, punctuation and JSON's escapes make no difference. Each number is
 * put in brackets, so that 3 does not match 30, nor 15 match 1.5. Each word's start is marked, so that "legal" does not match
 * "illegal".
 */
function comparable(text: string): string {
  const plain = text
    .normalize("NFKC")
    .replace(/\\[nrt]/g, " ")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .toLowerCase();
  return plain
    .replace(/(\p{N}+(?:\.\p{N}+)*)|[^\p{L}\p{N}]+/gu, (_, number) => (number ? `(${number})` : " "))
    .replace(/\p{Ll}+/gu, "^$&")
    .replaceAll(" ", "");
}
