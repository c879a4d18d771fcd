import { saveReports } from "@enbanc/node";
import { presetNamed } from "@enbanc/protocols/internal";
import { findRun } from "../find-run.ts";
import type { Flags } from "../flags.ts";
import type { Io } from "../io.ts";
import { say } from "../output.ts";
import { resumeReview } from "../review/resume.ts";
import { presentVerdict, runToEnd } from "../run-to-end.ts";
import { councilAgain, storeFrom } from "../settings.ts";

export async function run([id = ""]: string[], flags: Flags, io: Io): Promise<number> {
  const store = await storeFrom(flags, io);
  const record = await findRun(store, id);
  if (presetNamed(record.run.protocol)?.isGate) return resumeReview(record, store, flags, io);
  if (record.verdict) {
    const { problems } = await saveReports(store, record);
    say(io.stderr, ...problems, "This run had already finished.", "");
    return presentVerdict(record, io, flags);
  }
  const { council, notes } = await councilAgain(record, flags, io, { question: record.run.task.question });
  say(io.stderr, `Resuming ${record.run.id}.`, ...notes, "");
  return runToEnd(council.reopen(record.run.id, { signal: io.signal }), io, { store, flags });
}
