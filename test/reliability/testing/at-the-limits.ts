// Puts one kind of oversized input to a council, and prints how that ended: CASE [ARGUMENT]
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { council, limits, type Model, memoryStore, tribunal } from "enbanc";
import { mockModel } from "enbanc/mock";
import { openaiCompatible } from "enbanc/openai";
import { repeated } from "./hostile-texts.ts";

const one = council().members(mockModel("a"));
const streaming = (id: string, text: string): Model => ({
  ...mockModel(id),
  async generate(_request, { onText }) {
    for (let at = 0; at < text.length; at += 64) onText(text.slice(at, at + 64));
    return { text, finish: "stop" };
  },
});

/** A host on this machine whose response never ends. */
async function endless(status: number, type: string, opening: string, piece: string): Promise<unknown> {
  const server = createServer((_request, response) => {
    response.writeHead(status, { "content-type": type }).write(opening);
    const flood = (error?: unknown): unknown => error ?? response.write(piece, flood);
    flood();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return council()
    .members(openaiCompatible("m", { baseURL }))
    .run("?")
    .finally(() => server.close().closeAllConnections());
}

const block = "x".repeat(2 ** 16);
const cases: Record<string, (argument: string) => Promise<unknown>> = {
  seats: async () => one.members(...new Array(50_000).fill(mockModel("a"))).run("?"),
  judges: async () => one.bench(new Array(1e6).fill(mockModel("a"))).run("?"),
  rounds: async () => tribunal({ rounds: 1e9 }).members(mockModel("a"), mockModel("b")).run("?"),
  text: async () => one.run({ question: "?", attachments: [{ name: "a", text: "x".repeat(2 ** 28) }] }),
  image: async () =>
    one.run({ question: "?", attachments: [{ name: "a", mediaType: "image/png", data: new Uint8Array(2 ** 30) }] }),
  files: async () => one.run({ question: "?", attachments: new Array(1e6).fill({ name: "a", text: block }) }),
  deltas: () => endless(200, "text/event-stream", "", `data: {"choices":[{"delta":{"content":"${block}"}}]}\n\n`),
  line: () => endless(200, "text/event-stream", "data: ", block),
  event: () => endless(200, "text/event-stream", "", `data: ${block}\n`),
  body: () => endless(200, "application/json", '"', `${block}\n\n`),
  error: () => endless(400, "text/plain", "", `${block}\n\n`),
  /** A member and the chair say the same hostile text, which is parsed, blinded, streamed and journalled. */
  hostile: (argument) => {
    const [piece, frame, length = limits.replyBytes] = JSON.parse(argument);
    const text = repeated(piece, frame, length);
    return council()
      .members(mockModel("a"), mockModel("b"), { model: streaming("petal:orchid-3", text), role: "skeptic" })
      .chair(streaming("chair", text))
      .store(memoryStore())
      .run("?");
  },
};

const [name = "", argument = ""] = process.argv.slice(2);
cases[name]?.(argument)
  .catch((error: Error) => error)
  .then((ending) => {
    const { status, message } = ending as Record<string, string>;
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const seconds = (userCPUTime + systemCPUTime) / 1e6;
    process.stdout.write(JSON.stringify({ status, message, seconds, mebibytes: Math.round(maxRSS / 1024) }));
  });
