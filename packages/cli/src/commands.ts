import type { Command } from "commander";
import type { Io } from "./io.ts";

/** What each file in `commands/` exports. */
export interface CommandModule {
  /** Declares the arguments, flags and examples. */
  define(command: Command): void;
  /** Resolves to the exit code. A thrown `SetupError` is a usage error, and any other error exits with 1. */
  run(args: string[], flags: never, io: Io): Promise<number>;
}

/** Each command's summary and file, in the order of the help. Only the one that is named is loaded. */
export const commands: Record<string, [summary: string, load: () => Promise<CommandModule>]> = {
  ask: ["put a question to a council (the default)", () => import("./commands/ask.ts")],
  review: ["have several models review a change, and exit 3 if it must not pass", () => import("./commands/review.ts")],
  resume: ["finish a run that stopped, repeating no finished call", () => import("./commands/resume.ts")],
  history: ["list, search or prune past runs", () => import("./commands/history.ts")],
  show: ["print a past run, or a recorded journal", () => import("./commands/show.ts")],
  doctor: ["check the keys, the agent programs and each model", () => import("./commands/doctor.ts")],
  eval: ["measure a council against its best member, on cases with known answers", () => import("./commands/eval.ts")],
  label: ["record the right answer to a past decision", () => import("./commands/label.ts")],
  calibrate: ["print a profile made from the labelled decisions", () => import("./commands/calibrate.ts")],
  mcp: ["serve councils to a coding agent, over MCP on stdio", () => import("./commands/mcp.ts")],
  serve: ["serve councils as OpenAI-compatible models, with a page of runs", () => import("./commands/serve.ts")],
};
