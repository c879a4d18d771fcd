import { openrouter } from "enbanc/openai";
import { expect, test } from "vitest";
import { call, failure } from "./testing/call.ts";
import { loopback } from "./testing/loopback.ts";
import { onChat, serve } from "./testing/subjects.ts";
import { order, tools, turnOf } from "./testing/tool-contract.ts";
import { chatChunk, sse } from "./testing/wire-formats.ts";

const stream = (deltas: object[], finish_reason: string | null = "tool_calls") => ({
  body: [...deltas.map((delta) => chatChunk({ delta })), chatChunk({ delta: {}, finish_reason }), sse("[DONE]")],
});
const whole = (id: string, rest: object = {}) => ({
  id: `call_${id}`,
  function: { name: "getOrder", arguments: JSON.stringify({ id }) },
  ...rest,
});
const each = (...calls: object[]) => calls.map((piece) => ({ tool_calls: [piece] }));
const message = { content: null, tool_calls: [whole("1"), whole("2")] };

test.each([
  ["no index", stream(each(whole("1"), whole("2")))],
  ["one index for all", stream(each(whole("1", { index: 0 }), whole("2", { index: 0 })))],
  ["the reason of a plain reply", stream([message], "stop")],
  ["no reason", stream([message], null)],
  [
    "arguments as an object",
    stream(each(whole("1"), whole("2", { function: { name: "getOrder", arguments: { id: "2" } } }))),
  ],
  ["no stream", { body: { choices: [{ message, finish_reason: "tool_calls" }] } }],
  [
    "the whole message again",
    { body: [chatChunk({ delta: message }), chatChunk({ message, finish_reason: "tool_calls" }), sse("[DONE]")] },
  ],
])("reads two calls from a host that sends %s", async (_, answer) => {
  const { model } = await serve(onChat, answer);
  expect((await call(model, { tools })).calls).toEqual([order("1"), order("2")]);
});

test("makes up ids that differ from turn to turn", async () => {
  const { model } = await serve(onChat, stream(each(whole("1", { id: null }), whole("2", { id: null }))));
  const first = await call(model, { tools });
  const second = await call(model, { tools, turns: [turnOf(first)] });
  expect(new Set([first, second].flatMap(({ calls = [] }) => calls.map(({ id }) => id))).size).toBe(4);
});

test("runs no call from a reply that was cut, and takes no promise of a call for an answer", async () => {
  const cut = await serve(onChat, stream([message], "length"));
  expect(await call(cut.model, { tools })).toEqual({ text: "", finish: "length" });
  const empty = await serve(onChat, stream([{ content: "Let me look." }]));
  expect((await failure(empty.model, { tools })).message).toContain("sent no call");
});

test("stops arguments that never end", async () => {
  const piece = { index: 0, function: { arguments: "x".repeat(1 << 20) } };
  const { model } = await serve(onChat, stream(each(...Array(5).fill(piece))));
  expect((await failure(model, { tools })).message).toContain("4 MiB");
});

test("OpenRouter gets each reasoning detail back whole, and may take only routes that have tools", async () => {
  const text = { type: "reasoning.text", index: 0, format: "anthropic-claude-v1" };
  const sealed = { type: "reasoning.encrypted", index: 1, id: "call_1", data: "c2VhbGVk" };
  const details = [
    { ...text, text: "I need " },
    { ...text, text: "it.", signature: "" },
    { ...text, signature: "c2ln" },
    sealed,
  ];
  const extra_content = { google: { thought_signature: "Zw==" } };
  const { url, requests } = await loopback(
    stream([...details.map((detail) => ({ reasoning_details: [detail] })), ...each(whole("1", { extra_content }))]),
  );
  const model = openrouter("anthropic/claude-sonnet-5.6", { baseURL: url });
  await call(model, { tools, turns: [turnOf(await call(model, { tools }))] });
  expect(requests[1]?.body.provider).toEqual({ require_parameters: true });
  expect(requests[1]?.body.messages[2]).toEqual({
    role: "assistant",
    content: null,
    reasoning_details: [{ ...text, text: "I need it.", signature: "c2ln" }, sealed],
    tool_calls: [whole("1", { type: "function", extra_content })],
  });
});
