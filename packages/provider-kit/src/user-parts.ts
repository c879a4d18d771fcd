import type { ModelRequest, Part } from "@enbanc/core";

/** The parts of the user's message: the brief, then the prompt unless it is blank. Hosts reject an empty text part. */
export function userParts({ brief, prompt }: Pick<ModelRequest, "brief" | "prompt">): Part[] {
  return /\S/.test(prompt) ? [...brief, { type: "text", text: prompt }] : [...brief];
}
