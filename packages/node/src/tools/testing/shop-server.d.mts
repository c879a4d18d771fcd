import type { McpServer } from "@modelcontextprotocol/server";

export function shopServer(): McpServer;
