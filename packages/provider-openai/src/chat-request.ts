import {
  type Attempt,
  argumentsOf,
  lowerSchema,
  type ModelRequest,
  nearestEffort,
  type Part,
  promptText,
  type ToolTurn,
  userParts,
} from "@enbanc/provider-kit";
import type { ChatCompletionContentPart, ChatCompletionCreateParamsStreaming } from "openai/resources/chat/completions";
import type { ChatState } from "./chat-turn.ts";
import { dataURL } from "./client.ts";
import type { Target } from "./compatible-hosts.ts";

type Body = ChatCompletionCreateParamsStreaming;

/** The body of one Chat Completions request. */
export function chatRequest({ model, host, facts, reasoning }: Target, attempt: Attempt): Body {
  const { request, temperature, use } = attempt;
  const caps = use("capName") ? (host.caps ?? ["max_tokens"]) : [host.caps ? "max_tokens" : "max_completion_tokens"];
  const effort = nearestEffort(request.effort, facts);
  // Through a router, these vendors still lose their cache when the schema changes, and Anthropic needs a mark.
  const cachingVendor = host.router && request.cacheKey ? /^~?(anthropic|openai)\//.exec(model)?.[1] : undefined;
  const sparesCache = cachingVendor || (host.unknown && request.cacheKey);
  return {
    model,
    stream: true,
    messages: [
      ...(request.system ? [{ role: "system" as const, content: request.system }] : []),
      { role: "user", content: userContent(attempt, cachingVendor === "anthropic" && use("cache")) },
      ...(request.turns ?? []).flatMap(messagesOf),
    ],
    tools: request.tools || request.webSearch ? toolsOf(request) : undefined,
    // Otherwise a route that has no tools would answer without them.
    ...(host.router && request.tools && { provider: { require_parameters: true } }),
    ...Object.fromEntries(caps.map((cap) => [cap, request.maxOutputTokens])),
    temperature,
    response_format:
      sparesCache || (host.formatStopsReasoning && reasoning) ? undefined : responseFormat(host, attempt),
    ...(use("streamUsage") && { stream_options: { include_usage: true } }),
    ...(effort && use("effort") && (host.router ? { reasoning: { effort } } : { reasoning_effort: effort })),
    ...(host.splitReasoning && use("separateReasoning") && { reasoning_split: true }),
  };
}

function toolsOf({ tools = [], webSearch }: ModelRequest): Body["tools"] {
  const functions = tools.map(({ name, description, inputSchema }) => ({
    type: "function",
    function: { name, description, parameters: inputSchema },
  }));
  const search = webSearch ? [{ type: "openrouter:web_search", parameters: { max_uses: webSearch.maxUses } }] : [];
  return [...functions, ...search] as Body["tools"];
}

function messagesOf({ text, calls, state, results }: ToolTurn): Body["messages"] {
  const { extras, ...reasoning } = (state ?? {}) as ChatState;
  const toolCalls = calls.map(({ id, name, input }, index) => ({
    id,
    type: "function" as const,
    function: { name, arguments: JSON.stringify(argumentsOf(input)) },
    extra_content: extras?.[index] ?? undefined,
  }));
  return [
    { role: "assistant", content: text || null, tool_calls: toolCalls, ...reasoning },
    ...results.map(({ id, text }) => ({ role: "tool" as const, tool_call_id: id, content: text })),
  ];
}

/** Plain text goes as one string, which every host takes. Either way the brief comes first, the same in every call. */
function userContent({ request }: Attempt, markBrief: boolean): string | ChatCompletionContentPart[] {
  if (!markBrief && request.brief.every((part) => part.type === "text")) return promptText(request);
  return userParts(request).map((part, index) => ({
    ...contentPart(part),
    ...(markBrief && index === request.brief.length - 1 && { cache_control: { type: "ephemeral" } }),
  }));
}

function contentPart(part: Part): ChatCompletionContentPart {
  if (part.type === "text") return { type: "text", text: part.text };
  if (part.mediaType.startsWith("image/")) return { type: "image_url", image_url: { url: dataURL(part) } };
  return { type: "file", file: { filename: part.name, file_data: dataURL(part) } };
}

function responseFormat(host: Target["host"], { request, use }: Attempt): Body["response_format"] {
  if (!request.schema) return undefined;
  const schema = lowerSchema(request.schema, { optional: false, bounds: host.bounds ?? false });
  if (schema && use("schema")) return { type: "json_schema", json_schema: { name: "reply", schema, strict: true } };
  // Hosts reject JSON mode unless the prompt has the word in it.
  return /json/i.test(request.prompt) && use("jsonMode") ? { type: "json_object" } : undefined;
}
