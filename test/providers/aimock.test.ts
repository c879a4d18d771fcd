import { LLMock } from "@copilotkit/aimock";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { ballot, call, failure } from "./testing/call.ts";
import { subjects } from "./testing/subjects.ts";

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
