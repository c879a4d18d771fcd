import type { TokenUsage } from "./model.ts";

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

/** What else a host said about a failure. */
export interface ModelErrorDetails {
  /** How long the host asked us to wait. */
  retryAfterMs?: number;
  /** What the failed call used, if the host said. */
  usage?: TokenUsage;
  /** True when the host began work, so that the call may be billed although it reported no usage. */
  started?: boolean;
}

const mark: unique symbol = Symbol.for("enbanc.ModelError");

/** A classified failure of one call. Its message is journalled and shown, so it must hold no key. */
export class ModelError extends Error {
  override readonly name = "ModelError";
  readonly [mark] = true;

  constructor(
    readonly kind: ModelErrorKind,
    message: string,
    readonly details: ModelErrorDetails = {},
  ) {
    super(message);
  }

  /** Like `instanceof`, but also true for an error from a second copy of this package. */
  static is(error: unknown): error is ModelError {
    return error instanceof Error && mark in error;
  }
}
