import type { Agent } from "./agent.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { gemini } from "./gemini.ts";
import { kimi } from "./kimi.ts";

export type AgentName = "codex" | "claude" | "gemini" | "kimi";

const agents: Record<AgentName, Agent> = { codex, claude, gemini, kimi };

/** The programs that can be seated. */
export const agentNames = Object.keys(agents) as readonly AgentName[];

export function agentNamed(name: AgentName): Agent {
  if (agentNames.includes(name)) return agents[name];
  throw new TypeError(`No command-line agent is named "${name}". Choose one of: ${agentNames.join(", ")}.`);
}

/**
 * Whether the agent can be given a `repository`. Kimi's reading cannot be confined to the copy, and Windows would run
 * a program from the copy in place of one on the PATH.
 */
export function readsRepository(name: AgentName): boolean {
  return agentNamed(name).confinable && process.platform !== "win32";
}
