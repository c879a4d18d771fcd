/** A reply, in no vendor's terms. */
export interface Scripted {
  reasoning?: string;
  deltas: string[];
  /** `stop` by default. Any other string is sent as the vendor's own reason, and null stops the stream short. */
  finish?: "stop" | "length" | "refused" | (string & {}) | null;
  /** Totals: `input` includes `cached`, and `output` includes `reasoning`. Null sends no usage. */
  usage?: { input: number; output: number; cached?: number; reasoning?: number } | null;
  /** An error event in place of the ending. */
  error?: { status: number; message: string };
  connection?: "hang" | "reset";
}

export interface WireFormat {
  /** The server-sent events of a reply. */
  stream(reply: Scripted): string[];
  /** The body of an error. */
  error(status: number, message: string): object;
}

export const defaultUsage = { input: 100, output: 20 };

/** One server-sent event. */
export function sse(data: object | string, name?: string): string {
  return `${name ? `event: ${name}\n` : ""}data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
}

export const named = (type: string, fields: object = {}): string => sse({ type, ...fields }, type);

type Counts = Required<NonNullable<Scripted["usage"]>> | null;

interface Dialect {
  reasons: Record<string, string>;
  opening(usage: Counts): string[];
  thought(text: string): string;
  delta(text: string): string;
  ending(reason: string, usage: Counts): string[];
  error: WireFormat["error"];
  errorEvent(body: object): string;
}

function format(dialect: Dialect): WireFormat {
  return {
    error: dialect.error,
    stream({ reasoning, deltas, finish = "stop", usage = defaultUsage, error }) {
      const counts = usage && { cached: 0, reasoning: 0, ...usage };
      const events = [
        ...dialect.opening(counts),
        ...(reasoning ? [dialect.thought(reasoning)] : []),
        ...deltas.map((text) => dialect.delta(text)),
      ];
      if (error) return [...events, dialect.errorEvent(dialect.error(error.status, error.message))];
      return finish === null ? events : [...events, ...dialect.ending(dialect.reasons[finish] ?? finish, counts)];
    },
  };
}

function errorType(status: number): string {
  if (status >= 500) return "api_error";
  return (
    { 401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error" }[status] ?? "invalid_request_error"
  );
}

/** One Chat Completions chunk with a single choice. */
export function chatChunk(choice: object, rest: object = {}): string {
  return sse({ object: "chat.completion.chunk", choices: [{ index: 0, ...choice }], ...rest });
}

export const chat = format({
  reasons: { refused: "content_filter" },
  opening: () => [chatChunk({ delta: { role: "assistant", content: "" } })],
  thought: (text) => chatChunk({ delta: { content: null, reasoning_content: text } }),
  delta: (content) => chatChunk({ delta: { content } }),
  ending: (reason, usage) => [
    chatChunk({ delta: {}, finish_reason: reason }),
    sse({
      choices: [],
      usage: usage && {
        prompt_tokens: usage.input,
        completion_tokens: usage.output,
        total_tokens: usage.input + usage.output,
        prompt_tokens_details: { cached_tokens: usage.cached },
        completion_tokens_details: { reasoning_tokens: usage.reasoning },
      },
    }),
    sse("[DONE]"),
  ],
  error: (code, message) => ({ error: { message, code } }),
  errorEvent: (body) => sse(body),
});

export const responses = format({
  reasons: { length: "max_output_tokens", refused: "content_filter" },
  opening: () => [named("response.created"), named("response.in_progress")],
  thought: (delta) => named("response.reasoning_summary_text.delta", { delta }),
  delta: (delta) => named("response.output_text.delta", { delta }),
  ending: (reason, usage) => [
    named(reason === "stop" ? "response.completed" : "response.incomplete", {
      response: {
        incomplete_details: reason === "stop" ? null : { reason },
        usage: usage && {
          input_tokens: usage.input,
          input_tokens_details: { cached_tokens: usage.cached },
          output_tokens: usage.output,
          output_tokens_details: { reasoning_tokens: usage.reasoning },
        },
      },
    }),
  ],
  error: (status, message) => ({ error: { message, type: errorType(status) } }),
  errorEvent: (body) => named("error", body),
});

export const messages = format({
  reasons: { stop: "end_turn", length: "max_tokens", refused: "refusal" },
  opening: (usage) => [
    named("message_start", {
      message: {
        usage: usage && {
          input_tokens: usage.input - usage.cached,
          cache_read_input_tokens: usage.cached,
          output_tokens: 1,
        },
      },
    }),
  ],
  thought: (thinking) => named("content_block_delta", { index: 0, delta: { type: "thinking_delta", thinking } }),
  delta: (text) => named("content_block_delta", { index: 1, delta: { type: "text_delta", text } }),
  ending: (reason, usage) => [
    named("message_delta", { delta: { stop_reason: reason }, usage: usage && { output_tokens: usage.output } }),
    named("message_stop"),
  ],
  error: (status, message) => ({ type: "error", error: { type: errorType(status), message } }),
  errorEvent: (body) => named("error", body),
});

const candidate = (part: object): string =>
  sse({ candidates: [{ content: { role: "model", parts: [part] } }], usageMetadata: { promptTokenCount: 0 } });

export const gemini = format({
  reasons: { stop: "STOP", length: "MAX_TOKENS", refused: "SAFETY" },
  opening: () => [],
  thought: (text) => candidate({ text, thought: true }),
  delta: (text) => candidate({ text }),
  ending: (finishReason, usage) => [
    sse({
      candidates: [{ finishReason }],
      usageMetadata: usage && {
        promptTokenCount: usage.input,
        cachedContentTokenCount: usage.cached,
        candidatesTokenCount: usage.output - usage.reasoning,
        thoughtsTokenCount: usage.reasoning,
      },
    }),
  ],
  error: (code, message) => ({ error: { code, message } }),
  errorEvent: (body) => sse(body),
});

/** The format that a request's path asks for. */
export function formatOf(url: string): WireFormat {
  if (url.includes(":streamGenerateContent")) return gemini;
  if (url.includes("/responses")) return responses;
  return url.includes("/messages") ? messages : chat;
}
