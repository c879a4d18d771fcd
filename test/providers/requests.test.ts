import type { Model, ModelOptions, ModelRequest } from "@enbanc/provider-kit";
import { anthropic } from "enbanc/anthropic";
import { google } from "enbanc/google";
import {
  deepseek,
  fireworks,
  groq,
  minimax,
  mistral,
  openai,
  openaiCompatible,
  openrouter,
  qwen,
  xai,
} from "enbanc/openai";
import { describe, expect, test } from "vitest";
import { ballot, call, failure } from "./testing/call.ts";
import { loopback } from "./testing/loopback.ts";
import { onGemini, onMessages, onResponses, serve } from "./testing/subjects.ts";
import { responses, sse } from "./testing/wire-formats.ts";

type Factory = (model: string, options: ModelOptions & { baseURL: string }) => Model;

async function sent(factory: Factory, model: string, changes: Partial<ModelRequest> = {}) {
  const { url, requests } = await loopback("{}");
  await call(factory(model, { baseURL: url }), { schema: ballot, ...changes });
  return { ...requests[0]?.body, headers: requests[0]?.headers, url: requests[0]?.url };
}

const cached = { cacheKey: "brief-1" };

describe("OpenAI", () => {
  test("stores nothing, and pays for no cache write on a one-off prompt", async () => {
    const body = await sent(openai, "gpt-6.2-sol");
    expect(body).toMatchObject({ store: false, prompt_cache_options: { mode: "explicit" } });
    expect(JSON.stringify(body)).not.toMatch(/breakpoint|prompt_cache_key/);
  });

  test("marks the end of a brief that will be reused, and sends no schema with it", async () => {
    const { input, text, prompt_cache_key } = await sent(openai, "gpt-6.2-sol", cached);
    expect([text, prompt_cache_key]).toEqual([undefined, "brief-1"]);
    expect(input[0].content).toEqual([
      { type: "input_text", text: "Postgres or Redis?", prompt_cache_breakpoint: { mode: "explicit" } },
      { type: "input_text", text: "Answer in JSON." },
    ]);
  });

  test("sends an older model neither reasoning nor cache options", async () => {
    const body = await sent(openai, "gpt-4.1", { ...cached, effort: "high" });
    expect(JSON.stringify(body)).not.toMatch(/reasoning|breakpoint|prompt_cache_options/);
  });

  test("gives up reasoning summaries for an unverified organisation, and keeps the effort", async () => {
    const refusal = responses.error(400, "Your organization must be verified to generate reasoning summaries.");
    const { model, requests } = await serve(onResponses, ({ body }) =>
      body.reasoning.summary ? { status: 400, body: refusal } : "Yes",
    );
    await call(model, { effort: "high" });
    expect(requests[1]?.body.reasoning).toEqual({ effort: "high" });
  });

  test("reports a failed response and a refusal with what they cost", async () => {
    const usage = { input_tokens: 9, output_tokens: 4, input_tokens_details: { cache_write_tokens: 5 } };
    const failed = [
      sse({ type: "response.failed", response: { usage, error: { code: "server_error", message: "Oops" } } }),
    ];
    const refused = [
      sse({ type: "response.refusal.delta", delta: "I cannot." }),
      sse({ type: "response.completed", response: { usage } }),
    ];
    const { model } = await serve(onResponses, (_, index) => ({ body: index ? refused : failed }));
    const details = { started: true, usage: { inputTokens: 9, outputTokens: 4, cacheWriteTokens: 5 } };
    expect(await failure(model)).toMatchObject({ kind: "transient", message: "Oops (server_error)", details });
    expect(await failure(model)).toMatchObject({
      kind: "refused",
      message: expect.stringContaining("I cannot."),
      details,
    });
  });
});

describe("Anthropic", () => {
  test("marks only a brief that will be reused, and sends no schema with it", async () => {
    expect(JSON.stringify(await sent(anthropic, "claude-sonnet-5-6"))).not.toContain("cache_control");
    const { messages, output_config } = await sent(anthropic, "claude-sonnet-5-6", cached);
    expect(output_config).toBeUndefined();
    expect(messages[0].content).toEqual([
      { type: "text", text: "Postgres or Redis?", cache_control: { type: "ephemeral" } },
      { type: "text", text: "Answer in JSON." },
    ]);
  });

  test("thinks adaptively, or on a budget below the cap where the model has no effort levels", async () => {
    expect((await sent(anthropic, "claude-opus-5-6")).thinking).toEqual({ type: "adaptive", display: "summarized" });
    const older = await sent(anthropic, "claude-haiku-4-5", { effort: "high" });
    expect([older.thinking, older.output_config.effort]).toEqual([{ type: "enabled", budget_tokens: 2000 }, undefined]);
    expect(
      (await sent(anthropic, "claude-haiku-4-5", { effort: "high", maxOutputTokens: 900 })).thinking,
    ).toBeUndefined();
  });

  test("names an attachment that it cannot read, and sends nothing", async () => {
    const { model, requests } = await serve(onMessages, "Yes");
    const error = await failure(model, {
      brief: [{ type: "file", name: "a.tiff", mediaType: "image/tiff", data: "" }],
    });
    expect([error.kind, error.message, requests]).toEqual(["bad-request", expect.stringContaining("a.tiff"), []]);
  });
});

describe("Google", () => {
  test("takes a thinking level, or a budget on 2.5, and keeps its schema with a cached brief", async () => {
    const { generationConfig, url } = await sent(google, "gemini-4-hydrogen", { ...cached, effort: "medium" });
    expect(url).toBe("/v1beta/models/gemini-4-hydrogen:streamGenerateContent?alt=sse");
    expect(generationConfig).toMatchObject({ thinkingConfig: { thinkingLevel: "MEDIUM" }, responseJsonSchema: ballot });
    const older = await sent(google, "gemini-2.5-flash", { effort: "low" });
    expect(older.generationConfig.thinkingConfig).toEqual({ includeThoughts: true, thinkingBudget: 1024 });
  });

  test("sends no billed continuation of its own", async () => {
    const candidate = {
      content: { parts: [{ text: "The" }] },
      finishReason: "CONTINUATION",
      continuationToken: "YQ==",
    };
    const { model, requests } = await serve(onGemini, { body: [sse({ candidates: [candidate] })] });
    expect(await call(model)).toEqual({ text: "The", finish: "length" });
    expect(requests).toHaveLength(1);
  });

  test("a blocked prompt is a refusal", async () => {
    const { model } = await serve(onGemini, { body: [sse({ promptFeedback: { blockReason: "OTHER" } })] });
    expect(await failure(model)).toMatchObject({ kind: "refused" });
  });
});

describe("compatible hosts", () => {
  test("an unknown URL is sent no schema with a cached brief, which stays a byte-identical prefix", async () => {
    const first = await sent(openaiCompatible, "olmo2", cached);
    const second = await sent(openaiCompatible, "olmo2", { ...cached, prompt: "Rank them." });
    const oneOff = await sent(openaiCompatible, "olmo2");
    expect(first.response_format).toBeUndefined();
    expect(oneOff.response_format.json_schema).toEqual({ name: "reply", schema: ballot, strict: true });
    expect([first.messages[1].content, second.messages[1].content]).toEqual([
      "Postgres or Redis?\n\nAnswer in JSON.",
      "Postgres or Redis?\n\nRank them.",
    ]);
  });

  test("OpenRouter follows the cache rules of the vendor behind the model", async () => {
    const claude = await sent(openrouter, "anthropic/claude-sonnet-5.6", { ...cached, effort: "low" });
    expect([claude.response_format, claude.reasoning]).toEqual([undefined, { effort: "low" }]);
    expect(claude.messages[1].content[0].cache_control).toEqual({ type: "ephemeral" });
    expect((await sent(openrouter, "qwen/qwen4-max", cached)).response_format.type).toBe("json_schema");
  });

  test.each<[string, Factory, string, object]>([
    ["DeepSeek", deepseek, "deepseek-flash", { response_format: { type: "json_object" }, reasoning_effort: "high" }],
    ["Groq", groq, "openai/gpt-oss-120b", { max_completion_tokens: 4000, max_tokens: undefined }],
    ["Mistral", mistral, "ministral-8b-latest", { stream_options: undefined, reasoning_effort: undefined }],
    ["MiniMax", minimax, "MiniMax-M4", { reasoning_split: true }],
    ["Qwen", qwen, "qwen4-max", { max_tokens: 4000, max_completion_tokens: 4000 }],
    ["Fireworks", fireworks, "accounts/fireworks/models/glm-5p3", { response_format: undefined }],
    ["xAI", xai, "grok-4.7", { headers: expect.objectContaining({ "x-grok-conv-id": "brief-1" }) }],
  ])("%s is sent what it takes at the first try", async (_, factory, model, expected) => {
    const body = await sent(factory, model, { ...cached, effort: "medium" });
    expect(Object.fromEntries(Object.keys(expected).map((name) => [name, body[name]]))).toEqual(expected);
  });
});
