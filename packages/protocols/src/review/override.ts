import { annotate, entriesOf, type RunRecord, readRun, SetupError, type Store } from "@enbanc/core";
import type { ReviewResult } from "./gate.ts";

/** Who let a change through against the gate, and why. */
export interface Override {
  name: string;
  reason: string;
}

/** An override with both of its parts, or an error that says which is missing. */
export function checkOverride({ name, reason }: Partial<Override>): Override {
  if (typeof name !== "string" || !name.trim())
    throw new SetupError("An override needs the name of whoever takes responsibility.");
  if (typeof reason !== "string" || !reason.trim()) throw new SetupError("An override needs a reason.");
  return { name: name.trim(), reason: reason.trim() };
}

/** Journals an override of a review that did not pass, or could not finish. The verdict stays as it was. */
export async function overrideReview(store: Store, id: string, override: Override): Promise<void> {
  const checked = checkOverride(override);
  const record = await readRun(store, id);
  if (record.run.protocol !== "review")
    throw new SetupError(`The run "${id}" is a ${record.run.protocol}. Only a review can be overridden.`);
  if ((record.verdict?.output as ReviewResult | undefined)?.gate === "pass")
    throw new SetupError(`The review "${id}" passed, so there is nothing to override.`);
  await annotate(store, id, "override", checked);
}

/** A review's latest override, with its time in milliseconds. */
export function overrideOf({ entries }: RunRecord): (Override & { at: number }) | undefined {
  const note = entriesOf(entries, "note").findLast(({ name }) => name === "override");
  return note && { ...(note.data as Override), at: note.at };
}
