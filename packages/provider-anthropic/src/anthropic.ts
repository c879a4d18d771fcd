import type Anthropic from "@anthropic-ai/sdk";
import {
  baseURLVariables,
  describeModel,
  type Endings,
  type Endpoint,
  type Exchange,
  hostEvents,
  hostedModel,
  hosts,
  type Model,
  type ModelOptions,
  tokenUsage,
  transport,
} from "@enbanc/provider-kit";
import { messagesRequest } from "./messages-request.ts";

const endings: Endings = {
  end_turn: "stop",
  stop_sequence: "stop",
  max_tokens: "length",
  model_context_window_exceeded: "length",
  refusal: "refused",
};

/**
 * An Anthropic model. Reads `ANTHROPIC_API_KEY` at the first call.
 *
 * @example anthropic("claude-sonnet-5-6", { effort: "high" })
 */
export function anthropic(model: string, options: ModelOptions = {}): Model {
  const info = describeModel("anthropic", model, options, { maker: "anthropic", reasoning: !/claude-3/.test(model) });
  return hostedModel({
    info,
    options,
    home: {
      baseURL: "https://api.anthropic.com",
      baseURLVariable: baseURLVariables.anthropic,
      keys: hosts.anthropic.keys,
    },
    async connect(endpoint) {
      const client = await openClient(endpoint);
      return async (attempt) => {
        const stream = await client.messages.create(messagesRequest(model, info, attempt), { signal: attempt.signal });
        attempt.reply.accepted = true;
        await read(hostEvents(stream), attempt.reply);
      };
    },
  });
}

async function openClient(endpoint: Endpoint): Promise<Anthropic> {
  const { default: Client } = await import("@anthropic-ai/sdk");
  const { authorization } = endpoint;
  const send = transport((url, init) => fetch(url, init), endpoint);
  // The SDK's own headers include custom ones from the environment, which are not for another host.
  const headers = {
    "content-type": "application/json",
    "anthropic-version": "2023-06-01",
    ...(authorization && { authorization }),
  };
  return new Client({
    // The SDK adds the version itself.
    baseURL: endpoint.baseURL.replace(/\/v1$/, ""),
    // Given no key, the SDK would look in the environment and in profile files.
    apiKey: endpoint.apiKey ?? "none",
    authToken: null,
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    streamIdleTimeout: null,
    logLevel: "off",
    openTelemetry: false,
    dangerouslyAllowBrowser: true,
    fetch: endpoint.atHome ? send : (url, init) => send(url, { ...init, headers }),
  });
}

async function read(stream: AsyncIterable<Anthropic.RawMessageStreamEvent>, reply: Exchange): Promise<void> {
  let opening: Anthropic.Usage | undefined;
  for await (const event of stream) {
    if (event.type === "message_stop") return;
    if (event.type === "message_start") {
      opening = event.message.usage;
      reply.acknowledge();
    } else if (event.type === "content_block_delta") {
      if (event.delta.type === "text_delta") reply.write(event.delta.text);
      else reply.progress("thinking" in event.delta && event.delta.thinking);
    } else if (event.type === "message_delta" && event.delta.stop_reason) {
      const { usage, delta } = event;
      const cacheReadTokens = usage?.cache_read_input_tokens ?? opening?.cache_read_input_tokens ?? 0;
      const cacheWriteTokens = usage?.cache_creation_input_tokens ?? opening?.cache_creation_input_tokens ?? 0;
      // Anthropic's input count leaves out what was read from or written to the cache.
      const inputTokens = (usage?.input_tokens || opening?.input_tokens || 0) + cacheReadTokens + cacheWriteTokens;
      reply.usage = tokenUsage({ inputTokens, outputTokens: usage?.output_tokens, cacheReadTokens, cacheWriteTokens });
      reply.end(event.delta.stop_reason, endings, delta.stop_details?.explanation ?? delta.stop_details?.category);
    } else reply.progress();
  }
}
