import type { Model, ModelOptions } from "@enbanc/provider-kit";
import { anthropic } from "enbanc/anthropic";
import { google } from "enbanc/google";
import { openai, openaiCompatible } from "enbanc/openai";
import { loopback, type Received, type Responder } from "./loopback.ts";
import { chat, gemini, messages, responses, type WireFormat } from "./wire-formats.ts";

/** A provider under test, and where its wire format puts each part of a request. */
export interface Subject {
  name: string;
  format: WireFormat;
  model(url: string, options?: ModelOptions): Model;
  sent(request: Received): {
    key?: string;
    system?: string;
    cap?: number;
    schema?: object;
    effort?: string;
    temperature?: number;
  };
}

const bearer = (headers: Received["headers"]): string | undefined => headers.authorization?.replace("Bearer ", "");

export const onChat: Subject = {
  name: "Chat Completions",
  format: chat,
  model: (url, options) => openaiCompatible("orchid-3", { baseURL: `${url}/v1`, ...options }),
  sent: ({ body, headers }) => ({
    key: bearer(headers),
    system: body.messages.find(({ role }: { role: string }) => role === "system")?.content,
    cap: body.max_tokens ?? body.max_completion_tokens,
    schema: body.response_format?.json_schema?.schema,
    effort: body.reasoning_effort,
    temperature: body.temperature,
  }),
};

export const onResponses: Subject = {
  name: "OpenAI",
  format: responses,
  model: (url, options) => openai("gpt-6.2-sol", { baseURL: `${url}/v1`, ...options }),
  sent: ({ body, headers }) => ({
    key: bearer(headers),
    system: body.instructions,
    cap: body.max_output_tokens,
    schema: body.text?.format.schema,
    effort: body.reasoning?.effort,
    temperature: body.temperature,
  }),
};

export const onMessages: Subject = {
  name: "Anthropic",
  format: messages,
  model: (url, options) => anthropic("claude-sonnet-5-6", { baseURL: url, ...options }),
  sent: ({ body, headers }) => ({
    key: bearer(headers),
    system: body.system,
    cap: body.max_tokens,
    schema: body.output_config?.format?.schema,
    effort: body.output_config?.effort,
    temperature: body.temperature,
  }),
};

export const onGemini: Subject = {
  name: "Google",
  format: gemini,
  model: (url, options) => google("gemini-4-hydrogen", { baseURL: url, ...options }),
  sent: ({ headers, body: { systemInstruction, generationConfig } }) => ({
    key: headers["x-goog-api-key"]?.toString(),
    system: systemInstruction?.parts[0].text,
    cap: generationConfig.maxOutputTokens,
    schema: generationConfig.responseJsonSchema,
    effort: generationConfig.thinkingConfig?.thinkingLevel?.toLowerCase(),
    temperature: generationConfig.temperature,
  }),
};

export const subjects = [onChat, onResponses, onMessages, onGemini];

/** A subject's model, in front of a loopback server. */
export async function serve(
  subject: Pick<Subject, "model">,
  responder: Responder,
  options?: ModelOptions,
): Promise<{ model: Model; requests: Received[] }> {
  const { url, requests } = await loopback(responder);
  return { model: subject.model(url, options), requests };
}
