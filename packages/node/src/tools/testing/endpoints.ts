import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { createMcpHandler, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";
import type { McpEndpoint } from "../mcp-connection.ts";
import { shopServer } from "./shop-server.mjs";

type Handler = (request: Request) => Promise<Response>;

const authorization = "Bearer open-sesame";

/** The shop over HTTP, behind a token, for as long as the test lasts. */
export async function endpoint(handle: Handler = createMcpHandler(shopServer).fetch): Promise<McpEndpoint> {
  const fetch: Handler = async (request) => {
    const given = request.headers.get("authorization");
    return given === authorization ? handle(request) : new Response(`Wrong: ${given}`, { status: 400 });
  };
  const server = serve({ fetch, port: 0, hostname: "127.0.0.1", overrideGlobalObjects: false }) as Server;
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`, headers: { authorization } };
}

/** The same in the protocol's 2025 revision, which keeps a session and offers a standing stream. */
export async function endpointWithSession(): Promise<McpEndpoint> {
  return endpoint(await handlerWithSession());
}

/** A newly started shop, which holds one session and answers 404 to any other. */
export async function handlerWithSession(): Promise<Handler> {
  const id = randomUUID();
  const transport = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: () => id });
  await shopServer().connect(transport);
  return async (request) =>
    (request.headers.get("mcp-session-id") ?? id) === id
      ? transport.handleRequest(request)
      : new Response("No such session.", { status: 404 });
}
