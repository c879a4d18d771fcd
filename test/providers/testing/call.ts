import {
  type GenerateOptions,
  type JsonSchema,
  type Model,
  ModelError,
  type ModelReply,
  type ModelRequest,
  systemClock,
} from "@enbanc/provider-kit";

export const request: ModelRequest = {
  phase: "opinions",
  round: 1,
  seat: "a",
  step: "answer",
  system: "You sit on a council.",
  brief: [{ type: "text", text: "Postgres or Redis?" }],
  prompt: "Answer in JSON.",
  exhibits: [],
  maxOutputTokens: 4000,
};

export const ballot: JsonSchema = {
  type: "object",
  properties: { best: { type: "string", enum: ["A", "B"] } },
  required: ["best"],
  additionalProperties: false,
};

/** Makes one call to a provider, with no engine around it. */
export function call(
  model: Model,
  changes: Partial<ModelRequest> = {},
  options: Partial<GenerateOptions> = {},
): Promise<ModelReply> {
  const quiet = { signal: new AbortController().signal, onText() {}, onProgress() {}, clock: systemClock };
  return model.generate({ ...request, ...changes }, { ...quiet, ...options });
}

/** The `ModelError` of a call that must fail. */
export async function failure(...args: Parameters<typeof call>): Promise<ModelError> {
  const outcome = await call(...args).catch((error: unknown) => error);
  if (ModelError.is(outcome)) return outcome;
  throw new Error(
    `Expected a ModelError, but got ${outcome instanceof Error ? outcome.stack : JSON.stringify(outcome)}`,
  );
}
