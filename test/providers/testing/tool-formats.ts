import type { Raw, Received } from "./loopback.ts";
import { chat, chatChunk, gemini, messages, named, responses, sse, type WireFormat } from "./wire-formats.ts";

/** A reply that thinks, says a few words and calls tools, in no vendor's terms. */
export interface Calling {
  /** Stands for the vendor's signature or encrypted reasoning. */
  signature: string;
  calls: { id: string; name: string; input: string }[];
}

export interface Result {
  id: string;
  name: string;
  text: string;
  isError?: boolean;
}

/** How one wire format carries tools. */
export interface ToolFormat {
  stream(reply: Calling): Raw;
  /** What the vendor requires back for this reply and its results. */
  replay(reply: Calling, results: Result[]): unknown[];
  /** What a request holds after the user's message. */
  history(body: Received["body"]): unknown[];
  offered(body: Received["body"]): { name: string; description: string; schema: object }[];
}

const halves = (text: string): string[] => [text.slice(0, 5), text.slice(5)];
const isJson = (text: string): boolean => text.endsWith("}");
const parsed = (text: string): object => (isJson(text) ? JSON.parse(text) : {});
const [thought, remark] = ["I need the order.", "Let me look."];

const onChat: ToolFormat = {
  stream: ({ signature, calls }) => ({
    body: [
      ...halves(signature).map((reasoning_content) => chatChunk({ delta: { reasoning_content } })),
      chatChunk({ delta: { content: remark } }),
      ...calls.map(({ id, name }, index) =>
        chatChunk({ delta: { tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] } }),
      ),
      // The arguments of parallel calls are interleaved.
      ...[0, 1].flatMap((half) =>
        calls.map(({ input }, index) =>
          chatChunk({ delta: { tool_calls: [{ index, function: { arguments: halves(input)[half] } }] } }),
        ),
      ),
      ...chat.stream({ deltas: [], finish: "tool_calls" }).slice(1),
    ],
  }),
  replay: ({ signature, calls }, results) => [
    {
      role: "assistant",
      content: remark,
      reasoning_content: signature,
      tool_calls: calls.map(({ id, name, input }) => ({
        id,
        type: "function",
        function: { name, arguments: isJson(input) ? input : "{}" },
      })),
    },
    ...results.map(({ id, text }) => ({ role: "tool", tool_call_id: id, content: text })),
  ],
  history: (body) => body.messages.slice(2),
  offered: (body) =>
    body.tools?.flatMap(({ function: tool }: Received["body"]) =>
      tool ? { name: tool.name, description: tool.description, schema: tool.parameters } : [],
    ),
};

/** A message of the Responses API. */
export const outputMessage = (text: string, phase?: string, annotations: object[] = []) => ({
  type: "message",
  id: `msg_${text.length}`,
  role: "assistant",
  status: "completed",
  phase,
  content: [{ type: "output_text", text, annotations }],
});

/** A Responses stream of these items. Encrypted reasoning is whole only when its item is done. */
export function itemStream(items: Received["body"][], response: object = {}): Raw {
  const events = items.flatMap((item, output_index) => [
    named("response.output_item.added", { output_index, item: { ...item, content: [], encrypted_content: "partial" } }),
    ...(item.content ?? []).map(({ text }: { text: string }) =>
      named("response.output_text.delta", { output_index, delta: text }),
    ),
    ...(item.arguments ? halves(item.arguments) : []).map((delta) =>
      named("response.function_call_arguments.delta", { output_index, delta }),
    ),
    named("response.output_item.done", { output_index, item }),
  ]);
  const usage = { input_tokens: 100, output_tokens: 20 };
  return { body: [...events, named("response.completed", { response: { usage, ...response } })] };
}

const itemsOf = ({ signature, calls }: Calling): object[] => [
  { type: "reasoning", id: "rs_1", summary: [{ type: "summary_text", text: thought }], encrypted_content: signature },
  outputMessage(remark, "commentary"),
  ...calls.map(({ id, name, input }) => ({
    type: "function_call",
    id: `fc_${id}`,
    call_id: id,
    name,
    arguments: input,
  })),
];

const onResponses: ToolFormat = {
  stream: (reply) => itemStream(itemsOf(reply)),
  replay: (reply, results) => [
    ...itemsOf(reply),
    ...results.map(({ id, text }) => ({ type: "function_call_output", call_id: id, output: text })),
  ],
  history: (body) => body.input.slice(1),
  offered: (body) =>
    body.tools?.flatMap(({ name, description, parameters }: Received["body"]) =>
      name ? { name, description, schema: parameters } : [],
    ),
};

/** A Messages stream of these blocks, each given as its start and then its deltas. */
export function blockStream(blocks: object[][], stop_reason: string, usage: object = {}): Raw {
  return {
    body: [
      named("message_start", { message: { usage: { input_tokens: 100, output_tokens: 1 } } }),
      ...blocks.flatMap(([content_block, ...deltas], index) => [
        named("content_block_start", { index, content_block }),
        ...deltas.map((delta) => named("content_block_delta", { index, delta })),
        named("content_block_stop", { index }),
      ]),
      named("message_delta", { delta: { stop_reason }, usage: { output_tokens: 20, ...usage } }),
      named("message_stop"),
    ],
  };
}

export const textBlock = (text: string, ...citations: object[]): object[] => [
  { type: "text", text: "" },
  ...citations.map((citation) => ({ type: "citations_delta", citation })),
  { type: "text_delta", text },
];

export const jsonDeltas = (input: string): object[] =>
  halves(input).map((partial_json) => ({ type: "input_json_delta", partial_json }));

const onMessages: ToolFormat = {
  stream: ({ signature, calls }) =>
    blockStream(
      [
        [
          { type: "thinking", thinking: "", signature: "" },
          { type: "signature_delta", signature },
        ],
        [{ type: "redacted_thinking", data: signature }],
        textBlock(remark),
        textBlock(""),
        ...calls.map(({ id, name, input }) => [{ type: "tool_use", id, name, input: {} }, ...jsonDeltas(input)]),
      ],
      "tool_use",
    ),
  replay: ({ signature, calls }, results) => [
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "", signature },
        { type: "redacted_thinking", data: signature },
        { type: "text", text: remark },
        ...calls.map(({ id, name, input }) => ({ type: "tool_use", id, name, input: parsed(input) })),
      ],
    },
    {
      role: "user",
      content: results.map(({ id, text, isError }) => ({
        type: "tool_result",
        tool_use_id: id,
        content: text,
        is_error: isError,
      })),
    },
  ],
  history: (body) => body.messages.slice(1),
  offered: (body) =>
    body.tools?.flatMap(({ name, description, input_schema }: Received["body"]) =>
      input_schema ? { name, description, schema: input_schema } : [],
    ),
};

/** A Gemini stream with these parts in each event. The last event has `ending`, and any more counts. */
export function partStream(events: object[][], ending: object = {}, counts: object = {}): Raw {
  const usageMetadata = { promptTokenCount: 100, candidatesTokenCount: 20, ...counts };
  return {
    body: [
      ...events.map((parts) => sse({ candidates: [{ content: { role: "model", parts } }] })),
      sse({ candidates: [{ content: { parts: [{ text: "" }] }, finishReason: "STOP", ...ending }], usageMetadata }),
    ],
  };
}

const partsOf = ({ signature, calls }: Calling): object[] => [
  { text: thought, thought: true },
  { text: remark },
  ...calls.map(({ id, name, input }, index) => ({
    functionCall: { id, name, args: parsed(input) },
    ...(index === 0 && { thoughtSignature: signature }),
  })),
  { text: "", thoughtSignature: signature },
];

const onGemini: ToolFormat = {
  stream: (reply) => partStream(partsOf(reply).map((part) => [part])),
  replay: (reply, results) => [
    { role: "model", parts: partsOf(reply) },
    {
      role: "user",
      parts: results.map(({ id, name, text, isError }) => ({
        functionResponse: { id, name, response: { [isError ? "error" : "output"]: text } },
      })),
    },
  ],
  history: (body) => body.contents.slice(1),
  offered: (body) =>
    body.tools?.[0].functionDeclarations?.map(({ name, description, parametersJsonSchema }: Received["body"]) => ({
      name,
      description,
      schema: parametersJsonSchema,
    })),
};

export function toolFormatOf(format: WireFormat): ToolFormat {
  return format === responses ? onResponses : format === messages ? onMessages : format === gemini ? onGemini : onChat;
}
