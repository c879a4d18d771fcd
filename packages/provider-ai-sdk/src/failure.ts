import { HostError, ModelError, type ModelErrorKind } from "@enbanc/provider-kit";

/** The fields of the SDK's `APICallError`, some of which the gateway's errors share. */
type SdkError = Error & {
  url?: string;
  statusCode?: number;
  responseBody?: string;
  responseHeaders?: Record<string, string>;
};

/** The SDK's errors that are raised before anything is sent. */
const kindsByName: Record<string, ModelErrorKind> = {
  AI_LoadAPIKeyError: "auth",
  GatewayAuthenticationError: "auth",
  AI_NoSuchModelError: "not-found",
  AI_LoadSettingError: "bad-request",
  AI_InvalidArgumentError: "bad-request",
  AI_InvalidPromptError: "bad-request",
  AI_UnsupportedFunctionalityError: "bad-request",
};

/**
 * Converts what a provider threw into an error that `Exchange` can classify. `accepted` says whether its stream had
 * begun.
 */
export function classified(thrown: unknown, accepted: boolean): unknown {
  // An error inside a stream is passed on as the host wrote it.
  if (!(thrown instanceof Error)) return new HostError(thrown);
  const error: SdkError = thrown;
  const cause = error.cause as SdkError | undefined;
  const { statusCode, responseBody, responseHeaders } = cause?.statusCode ? cause : error;
  const kind = kindsByName[error.name];
  if (kind) return new ModelError(kind, error.message);
  if (statusCode && statusCode >= 300) {
    return new HostError(responseBody || error.message, { status: statusCode, headers: new Headers(responseHeaders) });
  }
  if (accepted) return error.name.startsWith("AI_") && !error.cause ? new HostError(error.message) : error;
  const where = error.url && URL.canParse(error.url) ? `Could not reach ${new URL(error.url).origin}. ` : "";
  return new ModelError("transient", where + error.message);
}

/**
 * Removes keys from an error without knowing the provider's key. An `auth` error loses the host's message, and any
 * other loses each word that could be a key.
 */
export function withoutKeys(error: unknown, modelId: string): unknown {
  if (!ModelError.is(error)) return error;
  const message = (
    error.kind === "auth" ? error.message.replace(rejection, "$1: the key was refused. ") : error.message
  )
    .replace(/\b(bearer |basic |(?:key|token|secret)=)[^\s"&]+/gi, "$1[key]")
    .replace(/[\w+=-]{20,}/g, (word) => (/\d/.test(word) && !modelId.includes(word) ? "[key]" : word));
  return new ModelError(error.kind, message, error.details);
}

const rejection = /^(HTTP 40[01]): .*(?=Check the key of)/;
