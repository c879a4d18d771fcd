import type { SeatCause } from "../../base/cause.ts";
import type { Effort, Exhibit } from "../../model/model.ts";
import type { Schema } from "../../reply/schema.ts";
import type { Seat } from "../../setup/seat.ts";

/** What a phase asks of a seat. The question and its attachments are sent before it. */
export interface Query<Value = string> {
  instructions: string;
  /** Text to read as data. It is fenced, and trimmed evenly if the model cannot take it all. */
  exhibits?: readonly Exhibit[];
  /** False where a cut would mislead. A prompt that does not fit then fails as `too-long`. */
  trim?: boolean;
  /** False leaves the task's text attachments out, for a phase that shows them itself, piece by piece. */
  attachedText?: boolean;
  /** The reply's shape. Without one, the reply is text. */
  schema?: Schema<Value>;
  /**
   * The field of `schema` that travels as plain text and not inside JSON, as code or a document should. If it is
   * optional or not the first, the model works first, and then writes it.
   */
  plain?: string;
  /** Takes a reply that came as prose, or with `plain` one whose fields could not be had. Undefined declines it. */
  prose?: (text: string) => Value | undefined | Promise<Value | undefined>;
  /** Lets the seat use its tools before it replies, if it has any. */
  tools?: boolean;
  /** What is being asked for, so that mocks can tell. An `opinion`, `answer` or `revision` may not be a refusal. */
  purpose?: string;
  /** With the phase and the seat, `round` and `step` name the call in the journal. No two calls may share all four. */
  round?: number;
  step?: string;
  /** The usual length of the reply, in tokens. Unless the reply has a `plain` field, its output cap is five times this. */
  tokens?: number;
  effort?: Effort;
  /** It writes the verdict: it may spend what was held back, and its text, `plain` field or `answer` field streams to listeners. */
  final?: boolean;
}

/** A seat's reply, whole and checked against the schema. */
export interface Reply<Value = string> {
  ok: true;
  seat: Seat;
  /** The model that replied: the seat's own or its fallback. */
  model: string;
  value: Value;
}

/** A seat's failure, as a value. It has already been made a caveat of the verdict. */
export interface Failure {
  ok: false;
  seat: Seat;
  cause: SeatCause & { key: string };
}

/** What came of asking a seat, told apart by `ok`. */
export type Outcome<Value = string> = Reply<Value> | Failure;
