import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Clock } from "enbanc";
import type { Account } from "./account.ts";
import { dialectAt } from "./dialects.ts";

export interface Endpoint {
  baseURL: string;
  /** Opens an account. Calls that carry the key are served from it. */
  keyFor(account: Account): string;
  /** Serves the calls that carry no key. */
  serve(account: Account): void;
  close(): void;
}

/** Real time, running so many times as fast. */
export function fastClock(scale: number): Clock {
  return {
    now: () => performance.now() * scale,
    after(ms, callback) {
      const timer = setTimeout(callback, Math.round(ms / scale));
      return () => clearTimeout(timer);
    },
  };
}

/** The simulated models behind four vendors' APIs, on a free loopback port. */
export async function openEndpoint(): Promise<Endpoint> {
  const accounts = new Map<string | undefined, Account>();

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { authorization, "x-api-key": anthropic, "x-goog-api-key": google } = request.headers;
    const account = accounts.get(/run-\d+/.exec(String(authorization ?? anthropic ?? google))?.[0]);
    if (!account) throw new Error("No account has this key.");
    const path = request.url?.split("?")[0] ?? "";
    const dialect = dialectAt(path);
    const hangUp = new AbortController();
    response.on("close", () => response.writableEnded || hangUp.abort());
    const body = (await json(request)) as { stream?: boolean };
    const call = dialect.read(body, path);

    if (dialect.whole && !body.stream) {
      const { text, usage } = await account.answer(call, hangUp.signal, () => {});
      response.setHeader("content-type", "application/json").end(JSON.stringify(dialect.whole(text, usage)));
      return;
    }
    response.setHeader("content-type", "text/event-stream");
    const { usage } = await account.answer(call, hangUp.signal, (piece) => response.write(event(dialect.piece(piece))));
    response.end(dialect.ending(usage).map(event).join(""));
  }

  const server = createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
    handle(request, response).catch((error: Error) => {
      if (!response.headersSent) response.writeHead(400, { "content-type": "application/json" });
      response.end(JSON.stringify({ error: { message: error.message } }));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    keyFor(account) {
      const key = `run-${accounts.size}`;
      accounts.set(key, account);
      return key;
    },
    serve: (account) => void accounts.set(undefined, account),
    close: () => server.close().closeAllConnections(),
  };
}

function event(data: { type?: string }): string {
  return `${data.type ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
}
