import {
  annotate,
  entriesOf,
  type JsonSchema,
  type RunRecord,
  readRun,
  SetupError,
  type Store,
  sameAnswer,
} from "@enbanc/core";
import { messageOf } from "@enbanc/core/internal";
import { textOf, type Vote } from "./ballot.ts";
import { type CalibrateOptions, calibrate, type LabelledAnswers, type Profile } from "./calibration/index.ts";
import type { Decision } from "./decision.ts";

const noteName = "correct-answer";

function decisionIn({ phases }: RunRecord): Decision | undefined {
  const decision = phases.decision as Decision | undefined;
  return Array.isArray(decision?.votes) ? decision : undefined;
}

/** Votes by member, as `calibrate` takes them. */
function answersOf(votes: readonly Vote[]): Record<string, unknown> {
  // Of two votes under one name, the first stands.
  return Object.fromEntries(votes.toReversed().map(({ member, answer }) => [member, answer]));
}

/** Notes what proved to be the right answer to a stored decision. A later note replaces an earlier one. */
export async function recordAnswer(store: Store, runId: string, correct: unknown): Promise<void> {
  const record = await readRun(store, runId);
  if (!decisionIn(record)) {
    throw new SetupError(
      `The run "${runId}" is not a finished decision, so it has no votes to compare with a right answer.`,
    );
  }
  if (correct === undefined || correct === null) throw new SetupError("Give the answer that proved right.");
  const { enum: choices, type } = (Object(record.run.options).schema ?? {}) as JsonSchema;
  if (choices && !choices.some((choice) => sameAnswer(choice, correct))) {
    throw new SetupError(
      `"${textOf(correct)}" was not a possible answer. The choices were ${choices.map(textOf).join(", ")}.`,
    );
  }
  const kinds: Record<string, string> = { integer: "number", array: "object" };
  if (!choices && typeof type === "string" && type !== "string" && typeof correct !== (kinds[type] ?? type)) {
    throw new SetupError(
      `The answers in the run "${runId}" are of the type ${type}, and ${JSON.stringify(correct)} is not.`,
    );
  }
  await annotate(store, runId, noteName, correct);
}

/** The options of `calibrateFromHistory`. */
export interface HistoryOptions extends CalibrateOptions {
  /** Picks the runs that belong together. A profile describes one kind of question. */
  where?: (record: RunRecord) => boolean;
  /** Told of each run that cannot be read, which is then left out. Without it, such a run is an error. */
  onUnreadable?: (runId: string, error: unknown) => void;
}

/** A profile from the stored decisions whose right answer has been recorded. */
export async function calibrateFromHistory(store: Store, options: HistoryOptions = {}): Promise<Profile> {
  const { where = () => true, onUnreadable = refuse } = options;
  const cases: LabelledAnswers[] = [];
  for (const id of (await store.list()).toSorted()) {
    const record = await readRun(store, id).catch((error: unknown) => void onUnreadable(id, error));
    if (!record) continue;
    const note = entriesOf(record.entries, "note").findLast(({ name }) => name === noteName);
    const decision = decisionIn(record);
    if (note && decision && where(record)) cases.push({ answers: answersOf(decision.votes), correct: note.data });
  }
  if (cases.length === 0)
    throw new SetupError("No stored decision has its right answer recorded, so there is nothing to calibrate on.");
  return calibrate(cases, options);
}

function refuse(runId: string, cause: unknown): never {
  throw new SetupError(`The run "${runId}" cannot be read: ${messageOf(cause)}`, { cause });
}
