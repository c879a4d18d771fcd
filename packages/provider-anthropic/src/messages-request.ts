import type Anthropic from "@anthropic-ai/sdk";
import {
  type Attempt,
  lowerSchema,
  ModelError,
  type ModelInfo,
  type ModelRequest,
  modelFacts,
  nearestEffort,
  type Part,
  type ToolTurn,
  thinkingBudget,
  userParts,
} from "@enbanc/provider-kit";

const imageTypes = ["image/jpeg", "image/png", "image/gif", "image/webp"] as const;
const smallestBudget = 1024;

/** The body of one Messages request. */
export function messagesRequest(
  model: string,
  info: ModelInfo,
  attempt: Attempt,
): Anthropic.MessageCreateParamsStreaming {
  const { request, temperature, use } = attempt;
  const parts = userParts(request).map((part, index) => ({
    ...block(part),
    ...(request.cacheKey &&
      index === request.brief.length - 1 &&
      use("cache") && { cache_control: { type: "ephemeral" as const } }),
  }));
  // The schema is part of the cached prefix, so one that changes from phase to phase would defeat the cache.
  const schema =
    request.schema &&
    !request.cacheKey &&
    lowerSchema(request.schema, { optional: true, bounds: false, maxChoices: 10 });
  const facts = modelFacts("anthropic", model);
  const effort = info.reasoning && nearestEffort(request.effort, facts);
  const output = {
    ...(effort && use("effort") && { effort }),
    ...(schema && use("schema") && { format: { type: "json_schema" as const, schema } }),
  };
  return {
    model,
    stream: true,
    max_tokens: request.maxOutputTokens,
    system: request.system || undefined,
    messages: [{ role: "user", content: parts }, ...(request.turns ?? []).flatMap(messagesOf)],
    tools: request.tools || request.webSearch ? toolsOf(request) : undefined,
    thinking: info.reasoning ? thinking(facts?.efforts.length !== 0, attempt) : undefined,
    ...(Object.keys(output).length > 0 && { output_config: output }),
    // Only older models take it, and the SDK's type no longer has it.
    ...{ temperature },
  };
}

function toolsOf({ tools = [], webSearch }: ModelRequest): Anthropic.ToolUnion[] {
  const functions = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    input_schema: inputSchema as Anthropic.Tool.InputSchema,
  }));
  if (!webSearch) return functions;
  // Unless it is called directly, the search runs inside a code sandbox, which only some models have.
  return [
    ...functions,
    { type: "web_search_20260318", name: "web_search", max_uses: webSearch.maxUses, allowed_callers: ["direct"] },
  ];
}

/** The reply's own blocks, then the results. A paused reply has no results, and the host goes on from it. */
function messagesOf({ state, results }: ToolTurn): Anthropic.MessageParam[] {
  const reply = { role: "assistant" as const, content: state as Anthropic.ContentBlockParam[] };
  const content = results.map(({ id, text, isError }) => ({
    type: "tool_result" as const,
    tool_use_id: id,
    content: text,
    is_error: isError,
  }));
  return content.length > 0 ? [reply, { role: "user", content }] : [reply];
}

function thinking(adaptive: boolean, { request, use }: Attempt): Anthropic.ThinkingConfigParam | undefined {
  if (adaptive) {
    // Without summaries the stream is silent while the model thinks, and looks stalled.
    return use("thinking") ? { type: "adaptive", ...(use("thoughts") && { display: "summarized" }) } : undefined;
  }
  const budget = request.effort ? thinkingBudget(request.effort, request.maxOutputTokens) : 0;
  return budget >= smallestBudget && use("thinking") ? { type: "enabled", budget_tokens: budget } : undefined;
}

function block(part: Part): Anthropic.TextBlockParam | Anthropic.ImageBlockParam | Anthropic.DocumentBlockParam {
  if (part.type === "text") return { type: "text", text: part.text };
  const { name, mediaType, data } = part;
  if (mediaType === "application/pdf") {
    return { type: "document", title: name, source: { type: "base64", media_type: mediaType, data } };
  }
  const image = imageTypes.find((type) => type === mediaType);
  if (image) return { type: "image", source: { type: "base64", media_type: image, data } };
  throw new ModelError("bad-request", `${name} is ${mediaType}. Anthropic reads only PDF, JPEG, PNG, GIF and WebP.`);
}
