/** Why a call failed, which decides what happens next. */
export type ModelErrorKind =
  /** Too many requests. The host's queue narrows and the call is tried again. */
  | "rate-limit"
  /** A server error, a broken connection or a stream that stopped short. Tried again. */
  | "transient"
  /** The prompt does not fit. Exhibits are trimmed and the call is made again. */
  | "too-long"
  /** A missing or rejected key. The seat is lost for the rest of the run. */
  | "auth"
  /** No credit left, or a limit that waiting does not cure. The seat is lost for the rest of the run. */
  | "quota"
  /** No such model. The seat is lost for the rest of the run. */
  | "not-found"
  /** The model or a content filter declined. */
  | "refused"
  /** The host rejects the request, and would reject it again. */
  | "bad-request";

/** Why a seat gave no usable reply. */
export interface Cause {
  kind:
    | ModelErrorKind
    | "timeout"
    | "budget"
    /** Nothing but whitespace or reasoning, twice. */
    | "empty"
    /** The reply was a refusal in words. The message holds them. */
    | "declined"
    /** Cut off by the highest output cap that could be had. */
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

/** A cause, with the seat and model that failed. */
export interface SeatCause extends Cause {
  seat: string;
  model: string;
}

export const overBudget: Cause = { kind: "budget", message: "The budget has no room for this call." };
