import type Anthropic from "@anthropic-ai/sdk";
import {
  baseURLVariables,
  describeModel,
  type Endpoint,
  hostEvents,
  hostedModel,
  hosts,
  type Model,
  type ModelOptions,
  transport,
} from "@enbanc/provider-kit";
import { readMessage } from "./messages-reply.ts";
import { messagesRequest } from "./messages-request.ts";

/**
 * An Anthropic model. Reads `ANTHROPIC_API_KEY` at the first call.
 *
 * @example anthropic("claude-sonnet-5-6", { effort: "high" })
 */
export function anthropic(model: string, options: ModelOptions = {}): Model {
  const info = describeModel("anthropic", model, options, {
    maker: "anthropic",
    reasoning: !/claude-3/.test(model),
    uses: { tools: true, webSearch: true },
  });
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
        await readMessage(hostEvents(stream), attempt.reply);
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
