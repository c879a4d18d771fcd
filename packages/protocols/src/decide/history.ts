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
import { allowsNull, choicesIn } from "./answer-schema.ts";
import { type CalibrateOptions, calibrate, type LabelledAnswers, type Profile } from "./calibration/index.ts";
import { comparing, type Given, givenIn, type StoredVote, textOf } from "./vote.ts";

const noteName = "correct-answer";

function votesIn({ phases }: RunRecord): StoredVote[] | undefined {
  const { votes } = Object(phases.decision);
  return Array.isArray(votes) ? votes : undefined;
}

/** Votes by member, in the schema's output form. */
function answersOf(votes: readonly StoredVote[]): Record<string, Given | null> {
  // Of two votes under one name, the first stands.
  return Object.fromEntries(
    votes.toReversed().map((vote) => [vote.member, "parsed" in vote ? { value: vote.parsed } : givenIn(vote)]),
  );
}

/** Notes what proved to be the right answer to a stored decision. A later note replaces an earlier one. */
export async function recordAnswer(store: Store, runId: string, correct: unknown): Promise<void> {
  const record = await readRun(store, runId);
  const votes = votesIn(record);
  if (!votes) {
    throw new SetupError(
      `The run "${runId}" is not a finished decision, so it has no votes to compare with a right answer.`,
    );
  }
  const schema: JsonSchema = Object(record.run.options).schema ?? {};
  if (correct === undefined || (correct === null && !allowsNull(schema)))
    throw new SetupError("Give the answer that proved right.");
  // The journalled schema describes what members write, which a transform may have changed.
  if (!votes.some((vote) => "parsed" in vote)) checkPossible(schema, correct, runId);
  await annotate(store, runId, noteName, correct);
}

function checkPossible(schema: JsonSchema, correct: unknown, runId: string): void {
  const { type } = schema;
  const choices = choicesIn(schema);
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
    const votes = votesIn(record);
    if (note && votes && where(record)) cases.push({ answers: answersOf(votes), correct: { value: note.data } });
  }
  if (cases.length === 0)
    throw new SetupError("No stored decision has its right answer recorded, so there is nothing to calibrate on.");
  return calibrate(cases, { equivalent: comparing(options.equivalent) });
}

function refuse(runId: string, cause: unknown): never {
  throw new SetupError(`The run "${runId}" cannot be read: ${messageOf(cause)}`, { cause });
}
