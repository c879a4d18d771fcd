import {
  type Attempt,
  lowerSchema,
  type ModelInfo,
  modelFacts,
  nearestEffort,
  thinkingBudget,
  userParts,
} from "@enbanc/provider-kit";
import type { GenerateContentParameters, ThinkingConfig, ThinkingLevel } from "@google/genai";

/** The smallest budget that every Gemini 2.5 model takes. */
const smallestBudget = 512;

/** The parameters of one `generateContent` request. Gemini caches a repeated prefix unasked, at no premium. */
export function contentRequest(model: string, info: ModelInfo, attempt: Attempt): GenerateContentParameters {
  const { request, temperature, use, signal } = attempt;
  const parts = userParts(request).map((part) =>
    part.type === "text" ? { text: part.text } : { inlineData: { mimeType: part.mediaType, data: part.data } },
  );
  const json = request.schema && use("jsonMode");
  const schema = json && request.schema && lowerSchema(request.schema, { optional: true, bounds: true });
  return {
    model,
    contents: [{ role: "user", parts }],
    config: {
      abortSignal: signal,
      systemInstruction: request.system || undefined,
      maxOutputTokens: request.maxOutputTokens,
      // Left on, the SDK sends further billed requests of its own.
      automaticContinuation: false,
      temperature,
      thinkingConfig: info.reasoning ? thinking(model, attempt) : undefined,
      ...(json && { responseMimeType: "application/json" }),
      ...(schema && use("schema") && { responseJsonSchema: schema }),
    },
  };
}

function thinking(model: string, { request, use }: Attempt): ThinkingConfig | undefined {
  if (!use("thinking")) return undefined;
  // Without thoughts the stream is silent while the model thinks, and looks stalled.
  const config: ThinkingConfig = use("thoughts") ? { includeThoughts: true } : {};
  if (!request.effort || !use("effort")) return config;
  const level = nearestEffort(request.effort, modelFacts("google", model));
  if (level) return { ...config, thinkingLevel: level.toUpperCase() as ThinkingLevel };
  return {
    ...config,
    thinkingBudget: Math.max(thinkingBudget(request.effort, request.maxOutputTokens), smallestBudget),
  };
}
