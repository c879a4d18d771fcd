import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { messageOf } from "@enbanc/core/internal";
import { scrubKeys } from "@enbanc/provider-kit";
import type { Client } from "@modelcontextprotocol/client";
import manifest from "../../package.json" with { type: "json" };

/** A program that speaks MCP on its stdin and stdout. It inherits only variables such as `PATH` and `HOME`. */
export interface McpProgram {
  command: string;
  args?: readonly string[];
  env?: Readonly<Record<string, string>>;
  cwd?: string;
}

/** A server that speaks MCP over Streamable HTTP. */
export interface McpEndpoint {
  url: string | URL;
  headers?: Readonly<Record<string, string>>;
}

export type McpServer = McpProgram | McpEndpoint;

interface Session {
  client: Client;
  close(): Promise<void>;
}

const clientInfo = { name: "enbanc", version: manifest.version };
const complaintLength = 500;

/** A client that connects when it is first used, and again if the server has gone. It keeps no process alive while idle. */
export class McpConnection {
  readonly #server: McpServer;
  #session: Promise<Session> | undefined;
  #isClosed = false;

  constructor(server: McpServer) {
    this.#server = server;
  }

  /** Does some work with the client. An error's message holds none of the server's headers, variables or URL secrets. */
  async use<Result>(work: (client: Client) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    if (this.#isClosed) throw new Error("The connection to the MCP server was closed.");
    try {
      const session = this.#current(signal);
      return await work((await session).client).catch(async (error: unknown) => {
        // An HTTP server answers 404 when it has forgotten the session, as after a restart.
        if (Object(error).status !== 404 || this.#isClosed) throw error;
        if (this.#session === session) this.#session = undefined;
        return work((await this.#current(signal)).client);
      });
    } catch (error) {
      throw new Error(scrubKeys(messageOf(error), secretsOf(this.#server)));
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#session?.catch(() => undefined))?.close();
  }

  #current(signal?: AbortSignal): Promise<Session> {
    this.#session ??= this.#open(signal);
    return this.#session;
  }

  async #open(signal?: AbortSignal): Promise<Session> {
    const forget = (): void => {
      this.#session = undefined;
    };
    const server = this.#server;
    try {
      const session = await ("url" in server ? overHttp(server, signal) : overStdio(server, signal));
      session.client.onclose = forget;
      return session;
    } catch (error) {
      forget();
      throw error;
    }
  }
}

function secretsOf(server: McpServer): string[] {
  if (!("url" in server)) return Object.values(server.env ?? {});
  const { password, searchParams } = new URL(server.url);
  const values = Object.values(server.headers ?? {});
  return [...values.map((value) => value.replace(/^(Bearer|Basic) /i, "")), password, ...searchParams.values()];
}

async function overHttp({ url, headers }: McpEndpoint, signal?: AbortSignal): Promise<Session> {
  const { Client, StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
  const transport = new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers },
    // The standing stream of a server's own notifications is declined, since it would keep this process alive.
    fetch: async (address, init) =>
      init?.method === "GET" && !new Headers(init.headers).has("last-event-id")
        ? new Response(null, { status: 405 })
        : fetch(address, init),
  });
  const client = new Client(clientInfo, { versionNegotiation: { mode: "auto" } });
  await client.connect(transport, { signal });
  return {
    client,
    async close() {
      // A server that has gone has no session left to end.
      await transport.terminateSession().catch(() => {});
      await client.close();
    },
  };
}

async function overStdio({ args = [], ...program }: McpProgram, signal?: AbortSignal): Promise<Session> {
  const { Client } = await import("@modelcontextprotocol/client");
  const { StdioClientTransport } = await import("@modelcontextprotocol/client/stdio");
  const { atExit } = await import("@enbanc/provider-agent-cli/internal");
  const transport = new StdioClientTransport({ ...program, args: [...args], stderr: "pipe" });
  let complaint = "";
  transport.stderr?.on("data", (chunk) => {
    complaint = (complaint + chunk).slice(-complaintLength);
  });
  const client = new Client(clientInfo);
  await client.connect(transport, { signal }).catch((error: unknown) => {
    throw new Error([messageOf(error), complaint.trim()].filter(Boolean).join("\n"));
  });

  // The transport has no public way to release its process. While a request is out, its timer keeps this one alive.
  const child = (transport as unknown as { _process: ChildProcess })._process;
  for (const handle of [child, ...(child.stdio as unknown as Socket[])]) handle.unref();
  const cancel = atExit(() => child.kill(), ["kill", String(child.pid)]);
  child.once("exit", cancel);
  return {
    client,
    close() {
      for (const handle of [child, child.stdout as Socket, child.stderr as Socket]) handle.ref();
      return client.close().finally(() => {
        for (const pipe of child.stdio) pipe?.destroy();
      });
    },
  };
}
