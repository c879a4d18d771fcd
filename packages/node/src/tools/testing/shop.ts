import { fileURLToPath } from "node:url";
import { expect, vi } from "vitest";

/** How to start the shop's MCP server over stdio. */
export const shop = {
  command: process.execPath,
  args: [fileURLToPath(new URL("shop-server.mjs", import.meta.url)), "--stdio"],
};

/** Resolves once a process has ended. */
export function gone(pid: number): Promise<void> {
  return vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 10_000);
}
