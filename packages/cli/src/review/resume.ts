import type { RunRecord } from "@enbanc/core";
import type { FileStore } from "@enbanc/node";
import type { Io } from "../io.ts";
import { say } from "../output.ts";
import { councilAgain } from "../settings.ts";
import type { ReviewFlags } from "./flags.ts";
import { presentReview, runReviewToEnd } from "./outcome.ts";

/** Finishes a review that stopped. One that has a verdict, or is being overridden, calls no model. */
export async function resumeReview(record: RunRecord, store: FileStore, flags: ReviewFlags, io: Io): Promise<number> {
  if (record.verdict || flags.override !== undefined) return presentReview(record, store, flags, io);
  const { repository, commit } = Object(Object(record.run.meta).review);
  const { council, notes } = await councilAgain(record, flags, io, { repository, commit });
  say(io.stderr, `Resuming ${record.run.id}.`, ...notes, "");
  return runReviewToEnd(council.reopen(record.run.id, { signal: io.signal }), store, flags, io);
}
