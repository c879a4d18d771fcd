import { recordAnswer } from "@enbanc/protocols";
import type { Command } from "commander";
import { findRun } from "../find-run.ts";
import { addExamples, addFlags, type Flags } from "../flags.ts";
import { exitCodes, type Io } from "../io.ts";
import { say } from "../output.ts";
import { storeFrom } from "../settings.ts";

export function define(command: Command): void {
  command.argument("<id>", "a run of decide, or last").argument("<answer>", "the answer that proved right");
  addFlags(command, "council", "config", "runsDir");
  addExamples(command, "enbanc label last spam", `enbanc label k3f9x2ab '{"ship": false}'`);
}

export async function run([id = "", answer = ""]: string[], flags: Flags, io: Io): Promise<number> {
  const store = await storeFrom(flags, io);
  const { run } = await findRun(store, id);
  const isText = Object(run.options).schema?.type === "string";
  await recordAnswer(store, run.id, isText ? answer : fromJson(answer));
  say(io.stderr, `Recorded for ${run.id}. "enbanc calibrate" makes a profile from the labelled runs.`);
  return exitCodes.verdict;
}

/** What is not JSON stays text, which `recordAnswer` refuses where the run's answers are of another type. */
function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
