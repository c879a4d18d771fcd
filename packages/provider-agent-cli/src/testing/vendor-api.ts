import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** A model's turn: its final text, or a tool's name and input. */
export type Turn = string | [tool: string, input: object | string];

export interface VendorApi {
  url: string;
  server: Server;
  /** The body of each request for a turn. */
  requests: string[];
}

type WireEvent = { type?: string; [field: string]: unknown };

/** A loopback stand-in for the four vendors' APIs, which plays the turns in order or else answers with an error. */
export async function vendorApi(script: Turn[] | { status: number; error: object }): Promise<VendorApi> {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const format = formats.find(([path]) => request.method === "POST" && path.test(request.url ?? ""))?.[1];
    if (!format) return response.writeHead(request.headers.upgrade ? 426 : 404).end();
    requests.push(body);
    if (!Array.isArray(script)) {
      return response.writeHead(script.status, { "content-type": "application/json" }).end(JSON.stringify(script));
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of format(script[requests.length - 1] ?? "Out of turns.", `call_${requests.length}`)) {
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    }
    return response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, server, requests };
}

const formats: [RegExp, (turn: Turn, id: string) => WireEvent[]][] = [
  [/\/responses$/, openaiResponses],
  [/\/messages(\?|$)/, anthropicMessages],
  [/:streamGenerateContent/, geminiContent],
  [/\/chat\/completions$/, chatCompletions],
];

function openaiResponses(turn: Turn, id: string): WireEvent[] {
  const item =
    typeof turn === "string"
      ? { type: "message", role: "assistant", content: [{ type: "output_text", text: turn }] }
      : typeof turn[1] === "string"
        ? { type: "custom_tool_call", call_id: id, name: turn[0], input: turn[1] }
        : { type: "function_call", call_id: id, name: turn[0], arguments: JSON.stringify(turn[1]) };
  const usage = {
    input_tokens: 100,
    input_tokens_details: { cached_tokens: 40 },
    output_tokens: 10,
    total_tokens: 110,
  };
  return [
    { type: "response.created", response: { id } },
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id, usage } },
  ];
}

function anthropicMessages(turn: Turn, id: string): WireEvent[] {
  const usage = { input_tokens: 60, cache_read_input_tokens: 40, output_tokens: 10 };
  const [block, delta, stop_reason] =
    typeof turn === "string"
      ? [{ type: "text", text: "" }, { type: "text_delta", text: turn }, "end_turn"]
      : [
          { type: "tool_use", id, name: turn[0], input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(turn[1]) },
          "tool_use",
        ];
  return [
    { type: "message_start", message: { id, type: "message", role: "assistant", model: "m", content: [], usage } },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason }, usage },
    { type: "message_stop" },
  ];
}

function geminiContent(turn: Turn): WireEvent[] {
  const part = typeof turn === "string" ? { text: turn } : { functionCall: { name: turn[0], args: turn[1] } };
  const usageMetadata = {
    promptTokenCount: 100,
    cachedContentTokenCount: 40,
    candidatesTokenCount: 6,
    thoughtsTokenCount: 4,
    totalTokenCount: 110,
  };
  return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }], usageMetadata }];
}

function chatCompletions(turn: Turn, id: string): WireEvent[] {
  const call = { index: 0, id, type: "function", function: { name: turn[0], arguments: JSON.stringify(turn[1]) } };
  const [delta, finish_reason] =
    typeof turn === "string" ? [{ content: turn }, "stop"] : [{ tool_calls: [call] }, "tool_calls"];
  return [{ id, choices: [{ index: 0, delta, finish_reason }], usage: { prompt_tokens: 100, completion_tokens: 10 } }];
}
