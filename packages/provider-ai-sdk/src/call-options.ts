import type {
  LanguageModelV3CallOptions,
  LanguageModelV3FilePart,
  LanguageModelV3Message,
  SharedV3ProviderOptions,
} from "@ai-sdk/provider";
import { type Attempt, lowerSchema, modelFacts, nearestEffort, type ToolTurn, userParts } from "@enbanc/provider-kit";

interface Target {
  model: { specificationVersion: string; modelId: string };
  /** The model table's name for the provider. */
  host: string;
  providerOptions?: SharedV3ProviderOptions;
}

/** One call, in the model's version of the specification. Version 4 tags file data and takes an effort. */
export function callOptions({ model, host, providerOptions }: Target, attempt: Attempt): LanguageModelV3CallOptions {
  const { request, temperature, signal, use } = attempt;
  const isV4 = model.specificationVersion === "v4";
  const effort = isV4 && nearestEffort(request.effort, modelFacts(host, model.modelId));
  // These vendors lose their cache when the schema changes. The prompt describes the shape either way.
  const cached = request.cacheKey !== undefined && (host === "anthropic" || host === "openai");
  const schema = request.schema && !cached && lowerSchema(request.schema, { optional: false, bounds: false });
  const mark = cached && host === "anthropic" && use("cache") && { anthropic: { cacheControl: { type: "ephemeral" } } };

  const parts = userParts(request).map((part, index) => ({
    ...(part.type === "text"
      ? part
      : {
          type: part.type,
          filename: part.name,
          mediaType: part.mediaType,
          data: (isV4 ? { type: "data", data: part.data } : part.data) as LanguageModelV3FilePart["data"],
        }),
    ...(mark && index === request.brief.length - 1 && { providerOptions: mark }),
  }));
  return {
    prompt: [
      ...(request.system ? [{ role: "system" as const, content: request.system }] : []),
      { role: "user", content: parts },
      ...(request.turns ?? []).flatMap(messagesOf),
    ],
    tools: request.tools?.map((tool) => ({ type: "function", ...tool })),
    maxOutputTokens: request.maxOutputTokens,
    temperature,
    abortSignal: signal,
    // A provider that has no schemas sends plain JSON mode, so a rejection of either turns both off.
    ...(schema &&
      use("schema") &&
      use("jsonMode") && { responseFormat: { type: "json", name: "reply", schema: schema as object } }),
    ...(effort && use("effort") && { reasoning: effort }),
    // OpenAI keeps responses unless told not to.
    providerOptions:
      host === "openai"
        ? { ...providerOptions, openai: { store: false, ...providerOptions?.openai } }
        : providerOptions,
  };
}

function messagesOf({ state, results }: ToolTurn): LanguageModelV3Message[] {
  const content = results.map(({ id, name, text, isError }) => ({
    type: "tool-result" as const,
    toolCallId: id,
    toolName: name,
    output: { type: isError ? ("error-text" as const) : ("text" as const), value: text },
  }));
  return [{ role: "assistant", content: state } as LanguageModelV3Message, { role: "tool", content }];
}
