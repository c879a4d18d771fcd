import {
  type Attempt,
  lowerSchema,
  type ModelFacts,
  nearestEffort,
  type Part,
  promptText,
  userParts,
} from "@enbanc/provider-kit";
import type { ChatCompletionContentPart, ChatCompletionCreateParamsStreaming } from "openai/resources/chat/completions";
import { dataURL } from "./client.ts";
import type { CompatibleHost } from "./compatible-hosts.ts";

type Body = ChatCompletionCreateParamsStreaming;

/** A model, with what is known of it and of its host. */
export interface ChatTarget {
  model: string;
  host: CompatibleHost;
  facts?: ModelFacts;
  reasoning?: boolean;
}

/** The body of one Chat Completions request. */
export function chatRequest({ model, host, facts, reasoning }: ChatTarget, attempt: Attempt): Body {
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
    ],
    ...Object.fromEntries(caps.map((cap) => [cap, request.maxOutputTokens])),
    temperature,
    response_format:
      sparesCache || (host.formatStopsReasoning && reasoning) ? undefined : responseFormat(host, attempt),
    ...(use("streamUsage") && { stream_options: { include_usage: true } }),
    ...(effort && use("effort") && (host.router ? { reasoning: { effort } } : { reasoning_effort: effort })),
    ...(host.splitReasoning && use("separateReasoning") && { reasoning_split: true }),
  };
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

function responseFormat(host: CompatibleHost, { request, use }: Attempt): Body["response_format"] {
  if (!request.schema) return undefined;
  const schema = lowerSchema(request.schema, { optional: false, bounds: host.bounds ?? false });
  if (schema && use("schema")) return { type: "json_schema", json_schema: { name: "reply", schema, strict: true } };
  // Hosts reject JSON mode unless the prompt has the word in it.
  return /json/i.test(request.prompt) && use("jsonMode") ? { type: "json_object" } : undefined;
}
