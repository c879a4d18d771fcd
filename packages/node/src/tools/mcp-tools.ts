import { SetupError, type Tool } from "@enbanc/core";
import { checkKeys, messageOf, suggestion } from "@enbanc/core/internal";
import type { CallToolResult, Tool as Listed } from "@modelcontextprotocol/client";
import { McpConnection, type McpServer } from "./mcp-connection.ts";

export interface McpToolsOptions {
  /** The tools to offer, by the server's own names. By default, all that it marks read-only. */
  only?: readonly string[];
  /** Goes before each name, to keep two servers' tools apart. */
  prefix?: string;
  /** Gives up on connecting. */
  signal?: AbortSignal;
}

/** A class, because spreading an instance leaves its methods out. */
class Closable {
  readonly #connection: McpConnection;

  constructor(connection: McpConnection) {
    this.#connection = connection;
  }

  /** Ends the session, and stops a server that was started. The end of this process stops it too. */
  close(): Promise<void> {
    return this.#connection.close();
  }
}

/** A server's tools by name. */
export type McpTools = Record<string, Tool> & Closable;

/** The longest that a timer can wait. The council's own limit on a tool fires first, through its signal. */
const noTimeout = 2 ** 31 - 1;
const longestName = 64;

/**
 * The tools of an MCP server that only look things up.
 *
 * @example council().members(a, b).tools({ ...(await mcpTools({ command: "node", args: ["docs-server.js"] })) })
 */
export async function mcpTools(server: McpServer, options: McpToolsOptions = {}): Promise<McpTools> {
  checkKeys("The second argument of mcpTools()", options, ["only", "prefix", "signal"]);
  const { only, prefix = "", signal } = options;
  const title = `The MCP server ${checkedName(server)}`;
  for (const [name, list] of Object.entries({ args: "args" in server ? server.args : undefined, only }))
    if (list !== undefined && !Array.isArray(list))
      throw new SetupError(`${title} takes "${name}" as a list of strings.`);
  const connection = new McpConnection(server);
  try {
    const { tools: listed } = await connection
      .use((client) => client.listTools(undefined, { signal }), signal)
      .catch((error: unknown) => {
        signal?.throwIfAborted();
        throw new SetupError(`${title} could not be reached: ${messageOf(error)}`);
      });
    const tools = new Closable(connection) as McpTools;
    // In order of name, so that a resumed run finds each tool where its journal has it.
    for (const each of offered(title, listed, only).sort((a, b) => (a.name < b.name ? -1 : 1)))
      tools[freeName(prefix + each.name, tools)] = toolOf(connection, each);
    return tools;
  } catch (error) {
    await connection.close();
    throw error;
  }
}

/** What to call a server in a message. Its arguments and the rest of its URL may hold a secret. */
function checkedName(server: McpServer): string {
  const isEndpoint = "url" in Object(server);
  checkKeys("An MCP server", server, isEndpoint ? ["url", "headers"] : ["command", "args", "env", "cwd"]);
  if (!("url" in server)) {
    if (typeof server.command === "string" && server.command) return `"${server.command}"`;
    throw new SetupError("An MCP server is { command, args, env } or { url, headers }.");
  }
  const url = URL.canParse(String(server.url)) ? new URL(server.url) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return `at ${url.host}`;
  throw new SetupError("An MCP server's url must start with http:// or https://.");
}

function writes({ annotations }: Listed): boolean {
  return annotations?.readOnlyHint === false || annotations?.destructiveHint === true;
}

function offered(title: string, listed: readonly Listed[], only?: readonly string[]): Listed[] {
  const usable = listed.filter((tool) => !writes(tool));
  const names = usable.map(({ name }) => name);
  for (const name of only ?? []) {
    if (names.includes(name)) continue;
    if (!listed.some((tool) => tool.name === name))
      throw new SetupError(`${title} has no tool "${name}". ${suggestion(name, names)}`);
    throw new SetupError(
      `${title} marks "${name}" as writing, and several members may call it. Give them tools that look things up, and act on the verdict.`,
    );
  }
  const chosen = usable.filter(({ name, annotations }) => (only ? only.includes(name) : annotations?.readOnlyHint));
  if (chosen.length) return chosen;
  if (!names.length) throw new SetupError(`${title} has no tool that only looks things up.`);
  const lack = only ? "was given an empty list of tools" : "marks no tool as read-only";
  throw new SetupError(`${title} ${lack}. Name those that only look things up in "only": ${names.join(", ")}.`);
}

/** The nearest name that every host allows and that is not taken. */
function freeName(wanted: string, taken: object): string {
  const allowed = wanted.replace(/[^\w-]/g, "_").replace(/^(?![a-zA-Z_])/, "_");
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? `_${count}` : "";
    const name = allowed.slice(0, longestName - suffix.length) + suffix;
    if (!(name in taken)) return name;
  }
}

function toolOf(connection: McpConnection, { name, title, description = title, inputSchema }: Listed): Tool {
  return {
    description,
    inputSchema: { jsonSchema: inputSchema },
    execute: (input, { signal }) =>
      connection.use(async (client) => {
        const result = await client.callTool({ name, arguments: input }, { signal, timeout: noTimeout });
        if (result.isError) throw new Error(textOf(result) || "The server gave no reason.");
        return result.structuredContent ?? textOf(result);
      }),
  };
}

function textOf({ content = [] }: CallToolResult): string {
  const texts = content.map((part) => {
    if (part.type === "text") return part.text;
    if (part.type === "resource_link") return `${part.name}: ${part.uri}`;
    if (part.type === "resource" && "text" in part.resource) return part.resource.text;
    return `[A part that is not text was left out: ${part.type}.]`;
  });
  return texts.join("\n");
}
