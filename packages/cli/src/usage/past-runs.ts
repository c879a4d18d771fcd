import type { Command } from "commander";
import { addExamples, addFlags, count, numberThat } from "../flags.ts";

const days = numberThat("a number of days, such as 30", (value) => value > 0);

export function history(command: Command): void {
  command
    .argument("[words...]", "list only the runs whose id, question or answer has all of these")
    .option("--limit <n>", "the most runs to list (default: 20)", (text) => count(text, "--limit"))
    .option("--prune <days>", "delete the runs last written more than this many days ago", (text) =>
      days(text, "--prune"),
    )
    .option("--dry-run", "with --prune, list them and delete nothing");
  addFlags(command, "council", "config", "runsDir", "json");
  addExamples(command, "enbanc history", "enbanc history job queue", "enbanc history --prune 90 --dry-run");
}

export function show(command: Command): void {
  command
    .argument("<run>", "a run's id, enough of its start or end, last, or the path of a journal")
    .option("--report <name>", "print one report, such as debrief.md or report.html");
  addFlags(command, "council", "config", "runsDir", "json");
  addExamples(command, "enbanc show last", "enbanc show k3f9x2ab --report debrief.md", "enbanc show ./journal.jsonl");
}

export function label(command: Command): void {
  command.argument("<id>", "a run of decide, or last").argument("<answer>", "the answer that proved right");
  addFlags(command, "council", "config", "runsDir");
  addExamples(command, "enbanc label last spam", `enbanc label k3f9x2ab '{"ship": false}'`);
}

export function calibrate(command: Command): void {
  addFlags(command, "council", "config", "runsDir");
  addExamples(command, "enbanc calibrate > profile.json", "enbanc calibrate --council triage > triage.json");
}
