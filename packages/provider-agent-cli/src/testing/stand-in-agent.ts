import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Model } from "@enbanc/provider-kit";
import { type AgentCliOptions, type AgentName, agentCli } from "../index.ts";
import { folderOf } from "./scene.ts";

interface Received {
  args: string[];
  input: string;
  files: Record<string, string>;
  pids: number[];
  cwd: string;
  env: Record<string, string>;
}

/** The shape of each real program's output when it makes a remark, uses a tool and replies "Ship it.". */
const transcripts: Record<AgentName, unknown[]> = {
  codex: [
    { type: "item.completed", item: { type: "agent_message", text: "Let me look." } },
    { type: "error", message: "Reconnecting... 1/5" },
    { type: "item.completed", item: { type: "agent_message", text: "Ship it." } },
    { type: "turn.completed", usage: { input_tokens: 100, cached_input_tokens: 40, output_tokens: 10 } },
  ],
  claude: [
    { type: "assistant", message: { content: [{ type: "text", text: "Let me look." }] } },
    { type: "result", result: "Ship it.", usage: { input_tokens: 60, cache_read_input_tokens: 40, output_tokens: 10 } },
  ],
  gemini: [
    "Loaded cached credentials.",
    { type: "message", role: "assistant", content: "Let me look." },
    { type: "tool_result" },
    { type: "message", role: "assistant", content: "Ship " },
    { type: "message", role: "assistant", content: "it." },
    { type: "result", status: "success", stats: { total_tokens: 110, input_tokens: 100, cached: 40 } },
  ],
  kimi: [
    { role: "assistant", content: "Let me look.", tool_calls: [{}] },
    { role: "assistant", content: "Ship it." },
    { role: "meta", content: "To resume this session: kimi -r" },
  ],
};

/** An agent whose program is stand-in.mjs, and what that program has received. */
export function standIn(
  name: AgentName,
  script: object = {},
  given: AgentCliOptions = {},
): { model: Model; options: AgentCliOptions; received: () => Received[] } {
  const HOME = folderOf({ log: "" });
  const log = join(HOME, "log");
  const command = [process.execPath, fileURLToPath(new URL("stand-in.mjs", import.meta.url))];
  const STAND_IN = JSON.stringify({ log, lines: transcripts[name], ...script });
  const options = { command, ...given, env: { HOME, ...given.env, STAND_IN } };
  const received = (): Received[] => JSON.parse(`[${readFileSync(log, "utf8").trim().replaceAll("\n", ",")}]`);
  return { model: agentCli(name, options), options, received };
}

/** Those of the processes that still run. One that has ended but is not yet reaped does not. */
export function running(pids: number[]): number[] {
  const table = execFileSync("ps", ["-A", "-o", "pid=", "-o", "stat="], { encoding: "utf8" });
  return pids.filter((pid) => new RegExp(`^ *${pid} +[^Z ]`, "m").test(table));
}
