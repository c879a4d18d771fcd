import { recordAnswer } from "@enbanc/protocols";
import { parseJson } from "@enbanc/provider-kit";
import { findRun } from "../find-run.ts";
import type { Flags } from "../flags.ts";
import { exitCodes, type Io } from "../io.ts";
import { say } from "../output.ts";
import { storeFrom } from "../settings.ts";

export async function run([id = "", answer = ""]: string[], flags: Flags, io: Io): Promise<number> {
  const store = await storeFrom(flags, io);
  const { run } = await findRun(store, id);
  const isText = Object(run.options).schema?.type === "string";
  // What is not JSON stays text, which is refused where the run's answers are of another type.
  const value = isText ? undefined : parseJson(answer);
  await recordAnswer(store, run.id, value === undefined ? answer : value);
  say(io.stderr, `Recorded for ${run.id}. "enbanc calibrate" makes a profile from the labelled runs.`);
  return exitCodes.verdict;
}
