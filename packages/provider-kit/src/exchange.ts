import type { GenerateOptions, ModelReply, TokenUsage } from "@enbanc/core";
import { ModelError, type ModelErrorKind } from "@enbanc/core";
import { classifyHostError, HostError } from "./host-error.ts";

/** What each of a vendor's finish reasons means. */
export type Endings = Record<string, ModelReply["finish"] | ModelErrorKind>;

/**
 * One request's reply as it arrives. A provider reports the stream's events, and this turns them into a reply or an
 * error.
 */
export class Exchange {
  /** Set by the provider once the host has accepted the request. */
  accepted = false;
  /** The final count. A running count would understate what a broken stream cost. */
  usage?: TokenUsage;
  text = "";
  #working = false;
  #ending?: ModelReply["finish"] | ModelError;

  constructor(
    private readonly listeners: GenerateOptions,
    private readonly baseURL: string,
  ) {}

  get ended(): boolean {
    return this.#ending !== undefined;
  }

  write(delta: string | null | undefined): void {
    if (!delta) return;
    this.#working = true;
    this.text += delta;
    this.listeners.onText(delta);
  }

  /** The model is at work on something other than the reply's text, such as this piece of reasoning. */
  progress(reasoning?: unknown): void {
    this.#working = true;
    this.listeners.onProgress(typeof reasoning === "string" ? reasoning : undefined);
  }

  /** The host has taken the request up but written nothing, so an error that follows at once is not billed. */
  acknowledge(): void {
    this.listeners.onProgress();
  }

  /** Records why the reply ended. A reason that `endings` lacks is a failure. */
  end(reason: string, endings: Endings, explanation?: string | null): void {
    const meaning = (Object.hasOwn(endings, reason) && endings[reason]) || "transient";
    const said = `${meaning === "refused" ? "The model declined" : "The reply ended"} with "${reason}"`;
    this.#working = true;
    this.#ending =
      meaning === "stop" || meaning === "length"
        ? meaning
        : new ModelError(meaning, explanation ? `${said}: ${explanation}` : `${said}.`);
  }

  /** The reply, or the classified failure. `thrown` is whatever broke the stream off, if anything did. */
  outcome(thrown?: unknown): ModelReply | ModelError {
    const causes = causesOf(thrown);
    const reported = causes.find((cause) => cause instanceof HostError);
    const stated = reported ? classifyHostError(reported, this.listeners.clock.now()) : causes.find(ModelError.is);
    // If the connection broke after the finish reason, the reply is whole and only the token count is missing.
    const ending = stated ?? this.#ending ?? new ModelError("transient", this.#breakage(causes));
    const usage = this.usage && { usage: this.usage };
    if (typeof ending === "string") return { text: this.text, finish: ending, ...usage };
    const started = this.#working || this.usage !== undefined || (this.accepted && !stated);
    return new ModelError(ending.kind, ending.message, { started, ...usage, ...ending.details });
  }

  #breakage(causes: Error[]): string {
    const cause: (Error & { code?: string }) | undefined = causes.at(-1);
    const detail = cause ? ` (${cause.message || cause.code})` : "";
    return this.accepted
      ? `The stream ended before the reply did${detail}.`
      : `Could not reach ${this.baseURL}${detail}.`;
  }
}

function causesOf(error: unknown, depth = 0): Error[] {
  return error instanceof Error && depth < 5 ? [error, ...causesOf(error.cause, depth + 1)] : [];
}

/** A token count from a host's figures, or undefined if they are missing or are zeros that stand for "not counted". */
export function tokenUsage(counts: { [Name in keyof TokenUsage]?: number | null }): TokenUsage | undefined {
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = counts;
  const counted = (count: unknown): count is number => Number.isFinite(count) && Number(count) >= 0;
  if (!counted(inputTokens) || !counted(outputTokens) || inputTokens === 0) return undefined;
  return {
    inputTokens,
    outputTokens,
    ...(counted(cacheReadTokens) && cacheReadTokens > 0 && { cacheReadTokens }),
    ...(counted(cacheWriteTokens) && cacheWriteTokens > 0 && { cacheWriteTokens }),
  };
}
