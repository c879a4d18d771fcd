import { LLMock } from "@copilotkit/aimock";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { ballot, call, failure } from "./testing/call.ts";
import { onResponses, subjects } from "./testing/subjects.ts";
import { order, tools, turnOf } from "./testing/tool-contract.ts";

// An independent writing of the wire formats, in case the providers and the loopback server share a misreading.
const mock = new LLMock({ host: "127.0.0.1", port: 0, chunkSize: 5 });
const text = "Postgres, señor: one less system. 日本語";

beforeAll(async () => {
  const usage = { prompt_tokens: 31, completion_tokens: 7, input_tokens: 31, output_tokens: 7 };
  mock.onMessage("Be plain", { content: text, usage: { ...usage, promptTokenCount: 31, candidatesTokenCount: 7 } });
  mock.onMessage("Think", { content: "B", reasoning: "Perhaps A." });
  mock.onMessage("Vote", { content: '{"best":"B"}' });
  mock.onMessage("Ramble", { content: "The safest dose is", finishReason: "length" });
  mock.onMessage("Break", { content: text }, { truncateAfterChunks: 3 });
  const toolCalls = ["7", "日本語"].map((id) => ({ ...order(id), arguments: order(id).input }));
  mock.on({ userMessage: "Look up", hasToolResult: true }, { content: "Refund." });
  mock.on({ userMessage: "Look up", toolName: "getOrder" }, { toolCalls });
  mock.onMessage("Search", { content: "333 m.", usage, webSearches: ["tower", "tower height"] });
  await mock.start();
});
afterAll(() => mock.stop());

describe.each(subjects)("$name", (subject) => {
  const model = () => subject.model(mock.url, { apiKey: "own-key" });

  test("streams text and reads usage", async () => {
    const onText = vi.fn();
    const reply = await call(model(), { prompt: "Be plain" }, { onText });
    expect(reply).toEqual({ text, finish: "stop", usage: { inputTokens: 31, outputTokens: 7 } });
    expect(onText.mock.calls.length).toBeGreaterThan(1);
    expect(onText.mock.calls.join("")).toBe(text);
  });

  test("keeps reasoning out of the text", async () => {
    const onProgress = vi.fn();
    expect(await call(model(), { prompt: "Think", effort: "high" }, { onProgress })).toMatchObject({ text: "B" });
    expect(onProgress).toHaveBeenCalled();
  });

  test("takes a schema", async () => {
    expect(await call(model(), { prompt: "Vote in JSON", schema: ballot })).toMatchObject({ text: '{"best":"B"}' });
  });

  test("reads parallel calls, and sends their results", async () => {
    const request = { prompt: "Look up", tools };
    const reply = await call(model(), request);
    expect(reply.calls).toMatchObject([order("7"), order("日本語")].map(({ name, input }) => ({ name, input })));
    expect(await call(model(), { ...request, turns: [turnOf(reply)] })).toMatchObject({ text: "Refund." });
    expect(JSON.stringify(mock.getLastRequest()?.body)).toContain(`Result of ${reply.calls?.[1]?.id}`);
  });

  test.runIf(subject === onResponses)("counts searches", async () => {
    const reply = await call(model(), { prompt: "Search", webSearch: { maxUses: 2 } });
    expect(reply).toMatchObject({ text: "333 m.", usage: { searches: 2 } });
  });

  test("reports a reply cut by the cap", async () => {
    expect(await call(model(), { prompt: "Ramble" })).toMatchObject({ text: "The safest dose is", finish: "length" });
  });

  test("fails on a stream that stops short", async () => {
    expect(await failure(model(), { prompt: "Break" })).toMatchObject({ kind: "transient" });
  });

  test.each([
    [401, "auth"],
    [429, "rate-limit"],
    [500, "transient"],
  ])("classifies HTTP %i as %s", async (status, kind) => {
    mock.nextRequestError(status, { message: "Not now." });
    expect(await failure(model())).toMatchObject({ kind, message: expect.stringContaining("Not now.") });
  });
});
