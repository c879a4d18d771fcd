import {
  type Attempt,
  baseURLVariables,
  describeModel,
  type Endings,
  type Exchange,
  HostError,
  hostEvents,
  hostedModel,
  hosts,
  lowerSchema,
  type Model,
  type ModelInfo,
  type ModelOptions,
  modelFacts,
  nearestEffort,
  type Part,
  tokenUsage,
  userParts,
} from "@enbanc/provider-kit";
import type {
  Response,
  ResponseCreateParamsStreaming,
  ResponseInputContent,
} from "openai/resources/responses/responses";
import { dataURL, openClient, withOwnHeaders } from "./client.ts";

const endings: Endings = {
  completed: "stop",
  incomplete: "length",
  max_output_tokens: "length",
  max_messages: "length",
  reasoning_deadline_exceeded: "length",
  content_filter: "refused",
  refusal: "refused",
};

/** Events that a host sends before, or instead of, any work. */
const idleEvents = new Set(["response.created", "response.queued", "response.in_progress", "keepalive", "ping"]);

/**
 * An OpenAI model, through the Responses API with storage off. Reads `OPENAI_API_KEY` at the first call.
 *
 * @example openai("gpt-6.2-sol", { effort: "high" })
 */
export function openai(model: string, options: ModelOptions = {}): Model {
  const info = describeModel("openai", model, options, { maker: "openai", reasoning: !/gpt-[34]/.test(model) });
  return hostedModel({
    info,
    options,
    home: { baseURL: "https://api.openai.com/v1", baseURLVariable: baseURLVariables.openai, keys: hosts.openai.keys },
    async connect(endpoint) {
      const client = await openClient(endpoint, (send) => (endpoint.atHome ? send : withOwnHeaders(send, endpoint)));
      return async (attempt) => {
        const { reply, signal } = attempt;
        const stream = await client.responses.create(body(model, info, attempt), { signal });
        reply.accepted = true;
        let refusal = "";
        for await (const event of hostEvents(stream)) {
          if (event.type === "error") throw new HostError(event);
          if (event.type === "response.refusal.delta") refusal += event.delta;
          if (event.type === "response.output_text.delta") reply.write(event.delta);
          else if (
            event.type === "response.completed" ||
            event.type === "response.incomplete" ||
            event.type === "response.failed"
          ) {
            return finish(event.type, event.response, refusal, reply);
          } else if (!idleEvents.has(event.type)) reply.progress("delta" in event && event.delta);
        }
      };
    },
  });
}

function body(model: string, info: ModelInfo, { request, temperature, use }: Attempt): ResponseCreateParamsStreaming {
  const { cacheKey } = request;
  const facts = modelFacts("openai", model);
  // Models that charge for cache writes make one on every call, unless told to write only at a breakpoint.
  const explicit = (facts ? facts.price?.cacheWrite !== undefined : info.reasoning) && use("cache");
  const parts = userParts(request).map((part, index) => ({
    ...content(part),
    ...(explicit &&
      cacheKey &&
      index === request.brief.length - 1 && { prompt_cache_breakpoint: { mode: "explicit" as const } }),
  }));
  const schema = request.schema && !cacheKey && lowerSchema(request.schema, { optional: false, bounds: true });
  const effort = nearestEffort(request.effort, facts);
  const reasoning = {
    ...(info.reasoning && effort && use("effort") && { effort }),
    // Without summaries the stream is silent while the model thinks, and looks stalled.
    ...(info.reasoning && use("thoughts") && { summary: "auto" as const }),
  };
  return {
    model,
    stream: true,
    store: false,
    instructions: request.system || undefined,
    input: [{ role: "user", content: parts }],
    // The API takes no cap below 16.
    max_output_tokens: Math.max(request.maxOutputTokens, 16),
    temperature,
    ...(Object.keys(reasoning).length > 0 && { reasoning }),
    ...(schema && use("schema") && { text: { format: { type: "json_schema", name: "reply", schema, strict: true } } }),
    ...(explicit && { prompt_cache_options: { mode: "explicit" } }),
    ...(cacheKey && use("cacheKey") && { prompt_cache_key: cacheKey.slice(0, 64) }),
  };
}

function content(part: Part): ResponseInputContent {
  if (part.type === "text") return { type: "input_text", text: part.text };
  if (part.mediaType.startsWith("image/")) return { type: "input_image", image_url: dataURL(part), detail: "auto" };
  return { type: "input_file", filename: part.name, file_data: dataURL(part) };
}

function finish(event: string, response: Response, refusal: string, reply: Exchange): void {
  const { usage } = response;
  reply.usage = tokenUsage({
    inputTokens: usage?.input_tokens,
    outputTokens: usage?.output_tokens,
    cacheReadTokens: usage?.input_tokens_details?.cached_tokens,
    cacheWriteTokens: usage?.input_tokens_details?.cache_write_tokens,
  });
  if (event === "response.failed" || response.error) throw new HostError(response.error);
  // Some gateways close a cut reply with the event for a whole one.
  const whole = event === "response.completed" && response.status !== "incomplete";
  const reason = whole ? "completed" : (response.incomplete_details?.reason ?? "incomplete");
  reply.end(refusal ? "refusal" : reason, endings, refusal);
}
