import { SetupError } from "@enbanc/core";
import type { Command } from "commander";
import { conduct } from "../conduct.ts";
import { findRun } from "../find-run.ts";
import { addExamples, addFlags, type Flags } from "../flags.ts";
import type { Io } from "../io.ts";
import { preview } from "../preview.ts";
import { councilFrom, storeFrom } from "../settings.ts";
import { taskFrom } from "../task.ts";

interface AskFlags extends Flags {
  sealed?: string;
  follow?: string;
}

export function define(command: Command): void {
  command.argument("[question]", "in quotes, or - to read it from stdin").allowExcessArguments();
  addFlags(command.optionsGroup("Who sits:"), "member", "local", "judge", "chair", "council");
  addFlags(
    command.optionsGroup("How they deliberate:"),
    "protocol",
    "depth",
    "mode",
    "rounds",
    "allRounds",
    "pace",
    "seed",
  );
  addFlags(command.optionsGroup("What they read:"), "attach")
    .option("--sealed <file>", "your own answer, judged blind beside theirs")
    .option("--follow <id>", "a past run that this question follows up, or last");
  addFlags(command.optionsGroup("Limits:"), "maxUsd", "pricedOnly", "timeout");
  addFlags(command.optionsGroup("Files and output:"), "config", "runsDir", "json", "dryRun");
  addExamples(
    command,
    'enbanc "Postgres or Redis for our job queue?"',
    'enbanc --member openai:gpt-6.2-sol --member qwen3@http://127.0.0.1:8080/v1 "Tabs or spaces?"',
    'enbanc --protocol tribunal --depth thorough --attach "src/auth/**" "Is this login flow safe?"',
    'git diff | enbanc --attach - "Would you merge this?"',
    'enbanc --follow last "And if we grow to ten people?"',
  );
}

export async function run([question, ...extra]: string[], flags: AskFlags, io: Io): Promise<number> {
  if (extra.length) {
    throw new SetupError(
      `"${extra[0]}" is one argument too many. Put the question in quotes, and give each --member or --attach one value.`,
    );
  }
  const task = await taskFrom(question, flags, io);
  const earlier = flags.follow === undefined ? undefined : await findRun(await storeFrom(flags, io), flags.follow);
  if (earlier && !earlier.verdict) {
    throw new SetupError(`The run "${earlier.run.id}" has no verdict to follow up. Resume it first.`);
  }
  const setup = await councilFrom(flags, io, { question: task.question });
  const { council, store, meta, seed } = setup;
  const follows = earlier?.verdict;
  preview(setup, council.estimate(task, { follows }), io, flags);
  if (flags.dryRun) return 0;
  return conduct(council.start(task, { follows, meta, seed, signal: io.signal }), io, { store, flags });
}
