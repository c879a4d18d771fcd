import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { JsonSchema, ModelRequest } from "enbanc";
import { mockModel, testClock } from "enbanc/mock";

export interface Hit {
  /** The first word of the run's question. */
  topic: string;
  model: string;
  key: string;
  /** The same for two requests that are the same call. */
  call: string;
  bytes: number;
  maxTokens: number;
  at: number;
  state: "open" | "answered" | "dropped";
}

/** How to answer. Left empty, it is a short reply that fits the request's schema. */
export interface Answer {
  text?: string;
  status?: number;
  headers?: Record<string, string>;
  /** Starts the reply, then breaks the connection. */
  breaks?: boolean;
  outputTokens?: number;
}

export type Script = (hit: Hit) => Answer | undefined | Promise<Answer | undefined>;

export const never = new Promise<undefined>(() => {});

/** Whether a message, or a paragraph of one, starts with this word. The messages are given as JSON. */
function opensParagraph(word: string, messages: string): boolean {
  return new RegExp(String.raw`("(content|text)":"|\\n\\n)${word}\b`).test(messages);
}

/** An OpenAI-compatible host on 127.0.0.1 that keeps every request, and answers each topic by its own script. */
export async function startEndpoint() {
  const hits: Hit[] = [];
  const scripts = new Map<string, Script>();
  const server = createServer(async (request, response) => {
    // biome-ignore lint/suspicious/noExplicitAny: it is whatever the SDK sent
    const body: any = await json(request).catch(() => undefined);
    if (!body) return;
    const prompt = JSON.stringify(body.messages);
    const hit: Hit = {
      topic: [...scripts.keys()].find((topic) => opensParagraph(topic, prompt)) ?? "",
      model: body.model,
      key: request.headers.authorization?.replace("Bearer ", "") ?? "",
      call: createHash("sha1").update(body.model).update(prompt).digest("hex"),
      bytes: prompt.length,
      maxTokens: body.max_tokens,
      at: Date.now(),
      state: "open",
    };
    hits.push(hit);
    response.on("close", () => {
      if (hit.state === "open") hit.state = "dropped";
    });
    const answer = (await scripts.get(hit.topic)?.(hit)) ?? {};
    if (hit.state !== "open") return;
    const schema = body.response_format?.json_schema?.schema;
    await reply(response, hit, { text: schema ? await filled(schema) : written(hit, prompt), ...answer });
    hit.state = "answered";
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    /** Answers the runs whose question starts with `topic`, and returns a view of their requests. */
    on(topic: string, script: Script = () => undefined): () => Hit[] {
      scripts.set(topic, script);
      return () => hits.filter((hit) => hit.topic === topic);
    },
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}

async function reply(response: ServerResponse, hit: Hit, answer: Answer): Promise<void> {
  const { text: content, status, headers, breaks, outputTokens = 20 } = answer;
  if (status) {
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(JSON.stringify({ error: { message: `Scripted failure for the key ${hit.key}` } }));
    return;
  }
  const event = (data: object): string => `data: ${JSON.stringify(data)}\n\n`;
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(event({ choices: [{ index: 0, delta: { content } }] }), () => breaks && response.destroy());
  if (breaks) return;
  const usage = { prompt_tokens: Math.ceil(hit.bytes / 4), completion_tokens: outputTokens };
  response.end(`${event({ choices: [{ index: 0, delta: {}, finish_reason: "stop" }], usage })}data: [DONE]\n\n`);
}

/** A plain text. Where the prompt asks for fields after it, they say that all the answers agree. */
function written({ call }: Hit, prompt: string): string {
  const text = `The view of ${call}.`;
  if (!prompt.includes("<reply-fields>")) return text;
  const labels = Array.from(prompt.matchAll(/Panelist ([A-Z])\b/g), ([, label]) => label);
  const each = (value: unknown): object => Object.fromEntries(labels.map((label) => [label, value]));
  const fields = { finalAnswers: each("Yes"), sameAs: each(null), adopts: labels[0], output: { ship: true } };
  const body = prompt.includes("<deliverable>") ? `<deliverable>\n${text}\n</deliverable>` : text;
  return `${body}\n\n<reply-fields>${JSON.stringify(fields)}</reply-fields>`;
}

async function filled(schema: JsonSchema): Promise<string> {
  const request = { schema, system: "", brief: [], prompt: "", exhibits: [], maxOutputTokens: 1e5 };
  const options = { signal: new AbortController().signal, onText() {}, onProgress() {}, clock: testClock() };
  return (await mockModel("filler").generate(request as unknown as ModelRequest, options)).text;
}
