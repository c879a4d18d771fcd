import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { formatOf, type Scripted, type WireFormat } from "./wire-formats.ts";

export interface Received {
  url: string;
  headers: IncomingHttpHeaders;
  // biome-ignore lint/suspicious/noExplicitAny: tests read whatever the SDK sent
  body: any;
  format: WireFormat;
  /** Resolves when the response has ended or its socket has closed. */
  closed: Promise<unknown>;
}

/** A response, byte for byte. A list is written piece by piece, and an object is sent as JSON. */
export interface Raw {
  status?: number;
  headers?: Record<string, string>;
  body: string | (string | Uint8Array)[] | object;
  /** What becomes of the connection afterwards, if it is not to end cleanly. */
  connection?: Scripted["connection"];
}

/** A string is a whole, successful reply. */
export type Answer = string | Scripted | Raw;
export type Responder = Answer | ((request: Received, index: number) => Answer | Promise<Answer>);

/**
 * A server on 127.0.0.1 that answers in the wire format that the path asks for: Chat Completions, Responses,
 * Messages or Gemini. It closes with the current test.
 */
export async function loopback(responder: Responder): Promise<{ url: string; requests: Received[] }> {
  const requests: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const { url = "", headers } = incoming;
    const request = {
      url,
      headers,
      format: formatOf(url),
      closed: once(response, "close"),
      body: await json(incoming),
    };
    const index = requests.push(request) - 1;
    const answer = typeof responder === "function" ? await responder(request, index) : responder;
    const scripted = typeof answer === "string" ? { deltas: [answer] } : answer;
    await write(response, "body" in scripted ? scripted : { ...scripted, body: request.format.stream(scripted) });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

async function write(response: ServerResponse, { status = 200, headers, body, connection }: Raw): Promise<void> {
  const type = Array.isArray(body) ? "text/event-stream" : "application/json";
  response.writeHead(status, { "content-type": type, ...headers }).flushHeaders();
  for (const piece of Array.isArray(body) ? body : [typeof body === "string" ? body : JSON.stringify(body)]) {
    await new Promise((flushed) => response.write(piece, flushed));
    // Lets the client read each piece by itself.
    await setImmediate();
  }
  if (connection === "reset") response.destroy();
  else if (connection !== "hang") response.end();
}
