import {
  baseURLVariables,
  describeModel,
  type Endpoint,
  HostError,
  hostedModel,
  hosts,
  type Model,
  type ModelOptions,
  transport,
} from "@enbanc/provider-kit";
import type { GoogleGenAI } from "@google/genai";
import { readContent } from "./content-reply.ts";
import { contentRequest } from "./content-request.ts";

/**
 * A Google model, through the Gemini API. Reads `GOOGLE_API_KEY` or `GEMINI_API_KEY` at the first call.
 *
 * @example google("gemini-4-hydrogen", { effort: "high" })
 */
export function google(model: string, options: ModelOptions = {}): Model {
  const name = model?.replace(/^models\//, "");
  const reasoning = !/gemini-(?:1|2\.0)|gemma-[1-3]/.test(name);
  const info = describeModel("google", name, options, {
    maker: "google",
    reasoning,
    uses: { tools: true, webSearch: true },
  });
  return hostedModel({
    info,
    options,
    home: {
      baseURL: "https://generativelanguage.googleapis.com",
      baseURLVariable: baseURLVariables.google,
      keys: hosts.google.keys,
    },
    async connect(endpoint) {
      const client = await openClient(endpoint);
      return async (attempt) => {
        const stream = await client.models.generateContentStream(contentRequest(name, info, attempt));
        attempt.reply.accepted = true;
        try {
          await readContent(stream, attempt.reply);
        } catch (error) {
          // The SDK puts the body of an error event at the end of its own message.
          if (!(error instanceof Error && error.name === "ApiError")) throw error;
          throw new HostError(error.message.slice(Math.max(0, error.message.indexOf("{"))));
        }
      };
    },
  });
}

async function openClient(endpoint: Endpoint): Promise<GoogleGenAI> {
  const { GoogleGenAI: Client } = await import("@google/genai");
  const { apiKey, authorization } = endpoint;
  const send = transport((url, init) => fetch(url, init), endpoint);
  const keyless = { "content-type": "application/json", ...(authorization && { authorization }) };
  const [, baseUrl = endpoint.baseURL, apiVersion = "v1beta"] = /^(.*)\/(v\d\w*)$/.exec(endpoint.baseURL) ?? [];
  return new Client({
    // Left out, each of these would be taken from the environment.
    apiKey: apiKey ?? "none",
    vertexai: false,
    apiVersion,
    httpOptions: { baseUrl, fetch: apiKey ? send : (url, init) => send(url, { ...init, headers: keyless }) },
  });
}
