import type { ModelErrorKind } from "../model/model-error.ts";
import type { RunRecord } from "../record/record.ts";
import type { Failure } from "./query.ts";
import type { Usage } from "./verdict.ts";

/** Why a seat gave no usable reply. */
export interface Cause {
  kind:
    | ModelErrorKind
    | "timeout"
    | "budget"
    /** Nothing but whitespace or reasoning, twice. */
    | "empty"
    /** Cut off by the output cap, twice. */
    | "cut-off"
    /** Did not fit the schema, even after a request to repair it. */
    | "invalid"
    | "too-large"
    /** The run stopped waiting for it. */
    | "cancelled"
    /** The model threw something that is not a `ModelError`. */
    | "unknown";
  message: string;
}

/** A cause, with the seat and model that it befell. */
export interface SeatCause extends Cause {
  seat: string;
  model: string;
}

/** Why a run gave no verdict. */
export type DeliberationCode =
  | "no-quorum"
  /** Nobody could write the answer. */
  | "no-answer"
  | "budget"
  | "aborted"
  /** The journal could not be written, or another process holds the run. */
  | "store"
  /** A phase threw. */
  | "phase-failed"
  /** A strict replay needed something that the journal does not hold. */
  | "diverged";

export interface DeliberationDetails {
  runId: string;
  causes: SeatCause[];
  usage: Usage;
  /** All that happened before the failure. Left out if the run never began. */
  record?: RunRecord;
  cause?: unknown;
}

const mark: unique symbol = Symbol.for("enbanc.DeliberationError");

/** No honest verdict exists. With a store, `resume(error.runId)` goes on from here. */
export class DeliberationError extends Error {
  override readonly name = "DeliberationError";
  readonly [mark] = true;
  readonly runId: string;
  readonly causes: SeatCause[];
  readonly usage: Usage;
  declare readonly record: RunRecord | undefined;

  constructor(
    readonly code: DeliberationCode,
    message: string,
    { runId, causes, usage, record, cause }: DeliberationDetails,
  ) {
    super(message, cause === undefined ? {} : { cause });
    this.runId = runId;
    this.causes = causes;
    this.usage = usage;
    // Not enumerable, so that logging the error does not log the question and its attachments.
    Object.defineProperty(this, "record", { value: record });
  }

  /** Like `instanceof`, but also true for an error from a second copy of this package. */
  static is(error: unknown): error is DeliberationError {
    return error instanceof Error && mark in error;
  }
}

/** A mistake in the council, the task or a stored file, found before any model was called. */
export class SetupError extends Error {
  override readonly name = "SetupError";
}

/** Ends a run from inside. The engine adds the record and rethrows it as a `DeliberationError`. */
export class Halt extends Error {
  constructor(
    readonly code: DeliberationCode,
    message: string,
    /** The failures to blame. Resuming asks their keys again. */
    readonly blame: readonly (SeatCause & { key: string })[] = [],
    cause?: unknown,
  ) {
    super([message, ...blame.map(({ seat, message }) => `  ${seat}: ${message}`)].join("\n"), { cause });
  }
}

/** A halt that seats' failures caused. If the budget stopped any of them, that is what the caller must mend. */
export function haltFor(code: DeliberationCode, message: string, failures: readonly Failure[]): Halt {
  const causes = failures.map(({ cause }) => cause);
  return new Halt(causes.some(({ kind }) => kind === "budget") ? "budget" : code, message, causes);
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  try {
    return String(error instanceof Error ? error.message : error);
  } catch {
    return "Something was thrown that is neither an error nor text.";
  }
}
