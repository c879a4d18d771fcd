import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { createGateway, simulateReadableStream } from "ai";
import { MockLanguageModelV3 } from "ai-6/test";
import { council, type Model, type ModelRequest } from "enbanc";
import { aiSdk } from "enbanc/ai-sdk";
import { mockModel, testClock } from "enbanc/mock";
import { expect, onTestFinished, test } from "vitest";

const key = "d41d8cd98f00b204e9800998ecf8427e";
const usage = { prompt_tokens: 30, completion_tokens: 7, prompt_tokens_details: { cached_tokens: 10 } };
const chunk = (content: string, finish_reason?: string) => ({ choices: [{ delta: { content }, finish_reason }] });

type Respond = (response: ServerResponse, body: Record<string, unknown>) => unknown;

const streams =
  (...events: object[]): Respond =>
  (response) =>
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
const fails =
  (status: number, message: string, headers = {}): Respond =>
  (response) =>
    response.writeHead(status, headers).end(JSON.stringify({ error: { message } }));
const answers = streams(chunk("Use "), chunk("Postgres.", "stop"), { choices: [], usage });

async function host(respond: Respond) {
  const bodies: Record<string, unknown>[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as Record<string, unknown>;
    bodies.push(body);
    respond(response, body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const settings = { name: "lab", baseURL, apiKey: key, includeUsage: true, supportsStructuredOutputs: true };
  return { model: aiSdk(createOpenAICompatible(settings)("qwen3")), bodies, baseURL };
}

function call(
  model: Model,
  request: Partial<ModelRequest> = {},
  onText = (_: string) => {},
  stop = new AbortController(),
) {
  const place = { phase: "opinions", round: 1, seat: "a", step: "answer" };
  const brief = [{ type: "text" as const, text: "Which queue?" }];
  return model.generate(
    { ...place, system: "Be fair.", brief, prompt: "Answer.", exhibits: [], maxOutputTokens: 500, ...request },
    { signal: stop.signal, onText, onProgress() {}, clock: testClock() },
  );
}

const schema = { type: "object", properties: { ship: { type: "boolean" } }, required: ["ship"] };
const picture = { type: "file" as const, name: "a.png", mediaType: "image/png", data: "AAAA" };

test("streams a reply with its usage, and sends the cap, files, schema and effort", async () => {
  const { model, bodies } = await host(answers);
  const deltas: string[] = [];
  const reply = await call(model, { brief: [picture], schema, effort: "low" }, (delta) => deltas.push(delta));
  expect(deltas).toEqual(["Use ", "Postgres."]);
  expect(reply).toEqual({
    text: "Use Postgres.",
    finish: "stop",
    usage: { inputTokens: 30, outputTokens: 7, cacheReadTokens: 10 },
  });
  expect(bodies).toMatchObject([
    {
      max_tokens: 500,
      reasoning_effort: "low",
      response_format: { json_schema: { schema } },
      messages: [{ content: "Be fair." }, { content: [{ image_url: { url: "data:image/png;base64,AAAA" } }, {}] }],
    },
  ]);
});

test("gives up a schema that the host rejects", async () => {
  const rejects = fails(400, "response_format is not supported");
  const { model, bodies } = await host((response, body) => (body.response_format ? rejects : answers)(response, body));
  await call(model, { schema });
  await call(model, { schema });
  expect(bodies.map((body) => "response_format" in body)).toEqual([true, false, false]);
});

test.each<[string, Respond, object]>([
  [
    "a rate limit",
    fails(429, "Slow down", { "retry-after": "7" }),
    { kind: "rate-limit", details: { retryAfterMs: 7000 } },
  ],
  ["an empty account", fails(429, "You exceeded your current quota"), { kind: "quota" }],
  ["a bad key", fails(401, `${key.slice(0, 8)} is wrong`), { kind: "auth" }],
  ["a long prompt", fails(400, "This model's maximum context length is 8192"), { kind: "too-long" }],
  ["a wrong name", fails(404, "No such thing"), { kind: "not-found" }],
  ["a server error", fails(500, `Upstream rejected ${key}`), { kind: "transient", details: { started: false } }],
  ["a filter", streams(chunk("", "content_filter")), { kind: "refused" }],
  ["a stream that stops short", streams(chunk("Use ")), { kind: "transient", details: { started: true } }],
  ["an error in a stream", streams({ error: { message: "Rate limit reached" } }), { kind: "rate-limit" }],
  ["a dropped connection", (response) => response.destroy(), { kind: "transient" }],
])("classifies %s, after one request and with no key in the message", async (_, respond, expected) => {
  const { model, bodies } = await host(respond);
  const error = await call(model).catch((thrown) => thrown);
  expect(error).toMatchObject(expected);
  expect(error.message).not.toContain(key.slice(0, 8));
  expect(bodies).toHaveLength(1);
});

test("classifies the gateway's errors", async () => {
  const { baseURL } = await host(fails(429, "Slow down", { "retry-after": "2" }));
  const model = aiSdk(createGateway({ baseURL, apiKey: key })("anthropic/claude-sonnet-5-6"));
  expect(model.maker).toBe("anthropic");
  await expect(call(model)).rejects.toMatchObject({ kind: "rate-limit", details: { retryAfterMs: 2000 } });
});

test("an abort closes the connection", async () => {
  const closed: Promise<unknown>[] = [];
  const { model } = await host((response) => {
    closed.push(once(response, "close"));
    response.writeHead(200, { "content-type": "text/event-stream" }).write(`data: ${JSON.stringify(chunk("Use"))}\n\n`);
  });
  const stop = new AbortController();
  await expect(call(model, {}, () => stop.abort(), stop)).rejects.toMatchObject({ name: "AbortError" });
  await closed[0];
});

const older = (provider: string, modelId: string, finish: object) =>
  new MockLanguageModelV3({
    provider,
    modelId,
    doStream: async () => ({
      stream: simulateReadableStream({
        chunks: [{ type: "text-delta", id: "1", delta: "Redis" }, { type: "finish", ...finish } as never],
        initialDelayInMs: null,
        chunkDelayInMs: null,
      }),
    }),
  });
const version3 = {
  finishReason: { unified: "stop" },
  usage: { inputTokens: { total: 500, cacheWrite: 4 }, outputTokens: { total: 2 } },
};

test("takes a model of AI SDK 6, with its price, its form of files and its cache mark", async () => {
  const inner = older("anthropic.messages", "claude-sonnet-5-6", version3);
  const model = aiSdk(inner);
  expect(model).toMatchObject({ id: "ai-sdk:anthropic/claude-sonnet-5-6", price: { input: expect.any(Number) } });
  const reply = await call(model, { brief: [picture], schema, cacheKey: "brief" });
  expect(reply.usage).toEqual({ inputTokens: 500, outputTokens: 2, cacheWriteTokens: 4 });
  expect(inner.doStreamCalls[0]?.responseFormat).toBeUndefined();
  expect(inner.doStreamCalls[0]?.prompt[1]?.content[0]).toMatchObject({
    data: "AAAA",
    providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } },
  });
});

test("reads the flat usage of AI SDK 5", async () => {
  const inner = older("lab", "m", { finishReason: "length", usage: { inputTokens: 9, outputTokens: 2 } });
  const reply = await call(aiSdk(Object.assign(inner, { specificationVersion: "v2" })));
  expect(reply).toEqual({ text: "Redis", finish: "length", usage: { inputTokens: 9, outputTokens: 2 } });
});

test("sits on a council, where an unknown price is not zero", async () => {
  const verdict = await council()
    .members(aiSdk(older("lab", "m", version3)), mockModel("b"))
    .run("Which queue?");
  expect(verdict.phases.opinions[0]?.text).toBe("Redis");
  expect(verdict.usage.usd).toBeNull();
});

test("refuses a bare model name", () => {
  expect(() => aiSdk("openai/gpt-6.2-sol" as never)).toThrow("gateway(");
});
