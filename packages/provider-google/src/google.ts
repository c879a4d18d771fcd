import {
  baseURLVariables,
  describeModel,
  type Endings,
  type Endpoint,
  type Exchange,
  HostError,
  hostedModel,
  hosts,
  type Model,
  type ModelOptions,
  tokenUsage,
  transport,
} from "@enbanc/provider-kit";
import type { GenerateContentResponse, GoogleGenAI } from "@google/genai";
import { contentRequest } from "./content-request.ts";

const endings: Endings = {
  STOP: "stop",
  MAX_TOKENS: "length",
  CONTINUATION: "length",
  SAFETY: "refused",
  RECITATION: "refused",
  LANGUAGE: "refused",
  BLOCKLIST: "refused",
  PROHIBITED_CONTENT: "refused",
  SPII: "refused",
  IMAGE_SAFETY: "refused",
  IMAGE_PROHIBITED_CONTENT: "refused",
  MODEL_ARMOR: "refused",
  ESCALATION: "refused",
  PUP_LIMITED_DISABLED: "auth",
};

/**
 * A Google model, through the Gemini API. Reads `GOOGLE_API_KEY` or `GEMINI_API_KEY` at the first call.
 *
 * @example google("gemini-4-hydrogen", { effort: "high" })
 */
export function google(model: string, options: ModelOptions = {}): Model {
  const name = model?.replace(/^models\//, "");
  const reasoning = !/gemini-(?:1|2\.0)|gemma-[1-3]/.test(name);
  const info = describeModel("google", name, options, { maker: "google", reasoning });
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
          await read(stream, attempt.reply);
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

async function read(stream: AsyncIterable<GenerateContentResponse>, reply: Exchange): Promise<void> {
  let counts: GenerateContentResponse["usageMetadata"];
  for await (const { candidates, promptFeedback, usageMetadata } of stream) {
    const candidate = candidates?.[0];
    for (const part of candidate?.content?.parts ?? []) {
      if (part.text && !part.thought) reply.write(part.text);
      else if (part.thought || part.thoughtSignature) reply.progress(part.text);
    }
    const blocked = promptFeedback?.blockReason;
    if (blocked) reply.end(blocked, { [blocked]: "refused" }, promptFeedback.blockReasonMessage);
    else if (candidate?.finishReason && candidate.finishReason !== "FINISH_REASON_UNSPECIFIED") {
      reply.end(candidate.finishReason, endings, candidate.finishMessage);
    }
    counts = { ...counts, ...usageMetadata };
    if (!reply.ended) continue;
    reply.usage = tokenUsage({
      inputTokens: counts.promptTokenCount,
      // Gemini's output count leaves out thinking, and a count of zero is not sent.
      outputTokens: (counts.candidatesTokenCount ?? 0) + (counts.thoughtsTokenCount ?? 0),
      cacheReadTokens: counts.cachedContentTokenCount,
    });
  }
}
