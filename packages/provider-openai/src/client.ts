import { type Endpoint, type Send, transport } from "@enbanc/provider-kit";
import type OpenAI from "openai";

/** The SDK's client with its retries and timeouts off. `adapt` wraps each HTTP request that it makes. */
export async function openClient(endpoint: Endpoint, adapt: (send: Send) => Send): Promise<OpenAI> {
  const { default: Client } = await import("openai");
  return new Client({
    baseURL: endpoint.baseURL,
    // Given no key, the SDK would take OpenAI's from the environment.
    apiKey: endpoint.apiKey ?? "none",
    adminAPIKey: null,
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    logLevel: "off",
    // A browser has no environment, so any key there is one that the caller chose to pass.
    dangerouslyAllowBrowser: true,
    fetch: adapt(transport((url, init) => fetch(url, init), endpoint)),
  });
}

/** Replaces the SDK's headers, among which are OpenAI's organisation, project and custom ones from the environment. */
export function withOwnHeaders(send: Send, { authorization }: Endpoint, keep?: string): Send {
  return (url, init) => {
    const kept = keep && new Headers(init?.headers).get(keep);
    const headers = {
      "content-type": "application/json",
      ...(authorization && { authorization }),
      ...(kept && { [keep]: kept }),
    };
    return send(url, { ...init, headers });
  };
}

/** An attachment as OpenAI's APIs take it. */
export function dataURL({ mediaType, data }: { mediaType: string; data: string }): string {
  return `data:${mediaType};base64,${data}`;
}
