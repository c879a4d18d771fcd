import type { Cause } from "../base/cause.ts";
import { type ModelRequest, promptText, type TokenUsage } from "../model/model.ts";

/** A reported input count under this is taken as a placeholder and ignored, since no real context is so small. */
const smallestContext = 256;

/** Notices a host that dropped part of the prompt without saying so, by how few tokens it reports having read. */
export function silentCut(request: ModelRequest, usage: TokenUsage | undefined): Cause | undefined {
  const read = usage?.inputTokens ?? 0;
  const characters = request.brief.reduce(
    (sum, part) => sum + (part.type === "text" ? part.text.length : 0),
    request.prompt.length,
  );
  if (!(read >= smallestContext) || read * 5 > characters) return undefined;
  // No tokeniser packs a text into far fewer tokens than it has words.
  let words = 0;
  for (const _ of promptText(request).matchAll(/[\p{L}\p{N}]{1,12}/gu)) words += 1;
  if (read >= words * 0.75) return undefined;
  return {
    kind: "too-long",
    message: `The host read only ${read} tokens of a prompt of ${words} words. Raise its context length.`,
  };
}
