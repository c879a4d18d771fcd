import { expect, test, vi } from "vitest";
import { ballot, call, failure } from "./call.ts";
import type { Answer, Raw } from "./loopback.ts";
import { onChat, serve } from "./subjects.ts";
import { chat, chatChunk, sse } from "./wire-formats.ts";

const stop = chatChunk({ delta: {}, finish_reason: "stop" });
const done = sse("[DONE]");
const yes = chatChunk({ delta: { content: "Yes" } });
const rejection = (message: string): Raw => ({ status: 400, body: chat.error(400, message) });
const callWith = async (answer: Answer) => call((await serve(onChat, answer)).model);

/** The ways in which compatible hosts depart from OpenAI's Chat Completions. */
export function chatContract() {
  const thinking = { type: "thinking", thinking: [{ type: "text", text: "Hmm." }] };

  test.each<[string, unknown]>([
    ["a string", "Yes, B."],
    ["text parts", ["Yes, ", "B."].map((text) => ({ type: "text", text }))],
    [
      "a thinking part and a text part",
      [thinking, { type: "reasoning", text: "No." }, { type: "text", text: "Yes, B." }],
    ],
    ["a list of strings", ["Yes, ", "B."]],
    ["one part", { type: "output_text", text: "Yes, B." }],
    ["a part with a nested value", [{ type: "text", text: { value: "Yes, B." } }]],
  ])("content as %s gives the same text, streamed or not", async (_, content) => {
    const whole = JSON.stringify({ choices: [{ message: { content } }] }, null, 2);
    expect(await callWith({ body: [chatChunk({ delta: { content } }), stop] })).toEqual({
      text: "Yes, B.",
      finish: "stop",
    });
    expect(await callWith({ body: whole })).toEqual({ text: "Yes, B.", finish: "stop" });
  });

  test("null content with only reasoning, not streamed, is an empty reply whose cost counts", async () => {
    const choices = [{ message: { content: null, reasoning: "Hmm." }, finish_reason: "length" }];
    const reply = await callWith({ body: { choices, usage: { prompt_tokens: 9, completion_tokens: 50 } } });
    expect(reply).toEqual({ text: "", finish: "length", usage: { inputTokens: 9, outputTokens: 50 } });
  });

  test("a whole message repeated after its deltas is not read twice", async () => {
    const repeated = chatChunk({ message: { content: "Yes" }, finish_reason: "stop" });
    expect(await callWith({ body: [yes, repeated] })).toMatchObject({ text: "Yes" });
  });

  test.each<[string, Raw]>([
    ["as usual", { body: [yes, done] }],
    ["split by the network", { body: [yes, "data: [DO", "NE]\r\n\r\n"] }],
    ["with no line end", { body: [yes, "data:[DONE]"] }],
    ["on a connection that stays open", { body: [yes, done], connection: "hang" }],
  ])("full text with no finish reason, then [DONE] %s, is complete", async (_, answer) => {
    expect(await callWith(answer)).toEqual({ text: "Yes", finish: "stop" });
  });

  const closed = (content: string): Raw => ({ body: [chatChunk({ delta: { content } }), done] });

  test.each(["It is safe to delete the", "Back it up first,", '{"safe": tr', "Run:\n```sh\nrm -rf /tmp/x"])(
    "%j, then [DONE] with no finish reason, is a broken stream however often it comes",
    async (text) => {
      const { model } = await serve(onChat, (_, index) => closed(index ? text : "Yes."));
      await call(model);
      expect(await failure(model)).toMatchObject({ kind: "transient", details: { started: true } });
      expect(await failure(model)).toMatchObject({ kind: "transient" });
    },
  );

  test("from a host that has sent a finish reason, any stream without one is broken", async () => {
    const { model } = await serve(onChat, (_, index) => (index ? closed("It is safe to delete.") : "Yes"));
    await call(model);
    expect(await failure(model)).toMatchObject({ kind: "transient" });
    expect(await failure(model)).toMatchObject({ kind: "transient" });
  });

  test.each(["It is safe to delete old", "可以安全地删除这个"])(
    "%j from a new host is doubted once, and then the host is known to send no finish reason",
    async (text) => {
      const { model } = await serve(onChat, closed(text));
      expect(await failure(model)).toMatchObject({ kind: "transient" });
      expect(await call(model)).toEqual({ text, finish: "stop" });
    },
  );

  test.each(["Use Postgres", "It is safe.", "Steps:\n- take a full backup first", '{"a": 1}', "```sh\nls\n```", "a"])(
    "%j from a host that sends no finish reason is whole at once",
    async (text) => expect(await callWith(closed(text))).toEqual({ text, finish: "stop" }),
  );

  test("[DONE] inside the model's text ends nothing", async () => {
    const { model } = await serve(onChat, { deltas: ["\ndata: [DONE]\n\n"], finish: null });
    expect(await failure(model)).toMatchObject({ kind: "transient" });
  });

  test("a connection that breaks after the finish reason loses only the token count", async () => {
    expect(await callWith({ body: [yes, stop], connection: "reset" })).toEqual({ text: "Yes", finish: "stop" });
  });

  test("a role and empty deltas are not progress", async () => {
    const { model } = await serve(onChat, { deltas: ["", ""], finish: null });
    const onProgress = vi.fn();
    await failure(model, {}, { onProgress });
    expect(onProgress).not.toHaveBeenCalled();
  });

  const counts = { prompt_tokens: 10, completion_tokens: 5 };
  test.each<[string, object, object, object]>([
    ["in x_groq", {}, { x_groq: { usage: counts } }, {}],
    ["in the choice", { usage: { ...counts, cached_tokens: 4 } }, {}, { cacheReadTokens: 4 }],
    ["with DeepSeek's cache hits", {}, { usage: { ...counts, prompt_cache_hit_tokens: 8 } }, { cacheReadTokens: 8 }],
    ["with reasoning only in the total", {}, { usage: { ...counts, total_tokens: 115 } }, { outputTokens: 105 }],
  ])("reads usage %s", async (_, choice, rest, expected) => {
    const { usage } = await callWith({ body: [yes, chatChunk({ finish_reason: "stop", ...choice }, rest)] });
    expect(usage).toEqual({ inputTokens: 10, outputTokens: 5, ...expected });
  });

  test.each<[string, Answer, string, string]>([
    ["a refusal field", { body: [chatChunk({ delta: { refusal: "I cannot." } }), stop] }, "refused", "I cannot."],
    ["an error in the choice", { body: [chatChunk({ error: { code: 502, message: "Lost" } })] }, "transient", "Lost"],
    ["an error as a string", { body: [sse({ error: "model 'x' not found" }), done] }, "not-found", "'x'"],
    [
      "vLLM's error object",
      { body: [sse({ object: "error", code: 400, message: "Bad" }), done] },
      "bad-request",
      "Bad",
    ],
    [
      "MiniMax's status",
      { body: { base_resp: { status_code: 1008, status_msg: "insufficient balance" } } },
      "quota",
      "balance",
    ],
    ["a body that is no completion", { body: { code: 429, message: "Busy" } }, "rate-limit", "Busy"],
    ["DeepSeek's overload", { deltas: ["The"], finish: "insufficient_system_resource" }, "transient", "resource"],
  ])("HTTP 200 with %s is a failure", async (_, answer, kind, reason) => {
    await expect(callWith(answer)).rejects.toMatchObject({ kind, message: expect.stringContaining(reason) });
  });

  test("a 400 because of max_tokens moves the cap to max_completion_tokens, once, and never drops it", async () => {
    const { model, requests } = await serve(onChat, ({ body }) =>
      body.max_tokens ? rejection("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.") : "Yes",
    );
    await Promise.all([call(model), call(model)]);
    await call(model);
    const caps = requests.map(({ body }) => `${body.max_tokens}/${body.max_completion_tokens}`).sort();
    expect(caps).toEqual([...Array(2).fill("4000/undefined"), ...Array(3).fill("undefined/4000")]);
  });

  test("a 400 about the cap's value does not move it to a name that the host might ignore", async () => {
    const { model, requests } = await serve(onChat, rejection("max_tokens is too large: 4000 is not supported."));
    expect(await failure(model)).toMatchObject({ kind: "bad-request" });
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([4000, 2048, 1024]);
  });

  test("steps down from json_schema to JSON mode to the prompt alone, and gives up stream_options", async () => {
    const { model, requests } = await serve(onChat, ({ body }) => {
      const detail = [{ loc: ["body", "stream_options"], msg: "Extra inputs are not permitted", input: body }];
      if (body.stream_options) return { status: 422, body: { detail } };
      return body.response_format ? rejection("This response_format type is unavailable") : "{}";
    });
    await call(model, { schema: ballot });
    await call(model, { schema: ballot });
    const formats = requests.map(({ body }) => body.response_format?.type);
    expect(formats).toEqual(["json_schema", "json_schema", "json_object", undefined, undefined]);
  });
}
