export type { Access } from "./http/guard.ts";
export { type HttpOptions, httpHandler } from "./http/handler.ts";
export { type Listening, type ServeOptions, serveHttp } from "./http/listen.ts";
export { type McpOptions, mcpServer, serveMcp } from "./mcp/server.ts";
export type { Served, Service } from "./service.ts";
export type { Summary } from "./summary.ts";
