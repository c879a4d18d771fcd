/** Your own wording for a phase's prompt, or a function that amends ours. The reply's shape is added after it. */
export type Instructions = string | ((standard: string) => string);

/** A phase's prompt, as the caller's `instructions` replace or amend it. */
export function resolveInstructions(standard: string, own: Instructions | undefined): string {
  return typeof own === "function" ? own(standard) : (own ?? standard);
}

/** The allowance, in tokens, for a phase's instructions and the shape of its reply. */
export const instructionTokens = 200;
