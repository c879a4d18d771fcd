import type { Call, Tokens } from "./account.ts";
import type { CacheOptions } from "./prompt-cache.ts";

// biome-ignore lint/suspicious/noExplicitAny: request bodies of four APIs, of which only a few fields are read.
type Body = any;
type Block = { text?: string; cache_control?: unknown; prompt_cache_breakpoint?: unknown };

/** One vendor's API: how to read a request, and the events of a reply. */
export interface Dialect {
  read(body: Body, path: string): Call;
  piece(text: string): object;
  ending(usage: Tokens): object[];
  /** The body for a caller that does not stream. */
  whole?(text: string, usage: Tokens): object;
}

const minute = 60_000;
const openaiCache = { automatic: true, minimumTokens: 1024, lifetimeMs: 30 * minute, premium: true };
const anthropicCache = { automatic: false, minimumTokens: 1024, lifetimeMs: 5 * minute, premium: true };
const googleCache = { automatic: true, minimumTokens: 4096, lifetimeMs: 5 * minute, premium: false };

function callOf(
  model: string,
  contents: (string | Block[] | undefined)[],
  schema: Call["schema"],
  rules: Omit<CacheOptions, "settings" | "marked">,
  settings: unknown[],
): Call {
  let text = "";
  let marked = 0;
  for (const block of contents.flatMap((content): Block[] =>
    Array.isArray(content) ? content : [{ text: content }],
  )) {
    text += block.text ?? "";
    if (block.cache_control || block.prompt_cache_breakpoint) marked = text.length;
  }
  const cache = { ...rules, settings: JSON.stringify(settings), marked: rules.automatic ? text.length : marked };
  return { model: model.replace(/.*\//, ""), text, schema, cache };
}

function chatUsage({ inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens }: Tokens): object {
  const prompt_tokens_details = { cached_tokens: cacheReadTokens, cache_write_tokens: cacheWriteTokens };
  return { prompt_tokens: inputTokens, completion_tokens: outputTokens, prompt_tokens_details };
}

/** Bills by OpenAI's rules, or by Anthropic's for a router's `anthropic/` models. */
export const chat: Dialect = {
  read: ({ model, messages, response_format: format, reasoning, reasoning_effort, prompt_cache_key }) =>
    callOf(
      model,
      messages.map(({ content }: Body) => content),
      format?.json_schema?.schema,
      model.startsWith("anthropic/") ? anthropicCache : openaiCache,
      [format, reasoning, reasoning_effort, prompt_cache_key],
    ),
  piece: (content) => ({ choices: [{ index: 0, delta: { content } }] }),
  ending: (usage) => [{ choices: [{ index: 0, delta: {}, finish_reason: "stop" }], usage: chatUsage(usage) }],
  whole: (content, usage) => ({
    choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }],
    usage: chatUsage(usage),
  }),
};

/** `older/` models stand for those before GPT-5.6, which write to the cache for nothing. */
const responses: Dialect = {
  read: ({ model, instructions, input, text, reasoning, prompt_cache_key, prompt_cache_options: options }) =>
    callOf(
      model,
      [instructions, ...input.map(({ content }: Body) => content)],
      text?.format?.schema,
      { ...openaiCache, automatic: options?.mode !== "explicit", premium: !model.startsWith("older/") },
      [text, reasoning?.effort, prompt_cache_key],
    ),
  piece: (delta) => ({ type: "response.output_text.delta", delta }),
  ending({ inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens }) {
    const input_tokens_details = { cached_tokens: cacheReadTokens, cache_write_tokens: cacheWriteTokens };
    const usage = { input_tokens: inputTokens, output_tokens: outputTokens, input_tokens_details };
    return [{ type: "response.completed", response: { status: "completed", usage } }];
  },
};

const messages: Dialect = {
  read: ({ model, system, messages, output_config: output, thinking }) =>
    callOf(model, [system, ...messages.map(({ content }: Body) => content)], output?.format?.schema, anthropicCache, [
      output,
      thinking,
    ]),
  piece: (text) => ({ type: "content_block_delta", index: 0, delta: { type: "text_delta", text } }),
  ending({ inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens }) {
    const usage = {
      input_tokens: inputTokens - cacheReadTokens - cacheWriteTokens,
      output_tokens: outputTokens,
      cache_read_input_tokens: cacheReadTokens,
      cache_creation_input_tokens: cacheWriteTokens,
    };
    return [{ type: "message_delta", delta: { stop_reason: "end_turn" }, usage }, { type: "message_stop" }];
  },
};

const gemini: Dialect = {
  read: ({ systemInstruction, contents, generationConfig }, path) =>
    callOf(
      path.replace(/:.*/, ""),
      [systemInstruction, ...contents].map((content) => content?.parts),
      generationConfig?.responseJsonSchema,
      googleCache,
      [],
    ),
  piece: (text) => ({ candidates: [{ content: { role: "model", parts: [{ text }] } }] }),
  ending: ({ inputTokens, outputTokens, cacheReadTokens }) => [
    {
      candidates: [{ finishReason: "STOP" }],
      usageMetadata: {
        promptTokenCount: inputTokens,
        candidatesTokenCount: outputTokens,
        cachedContentTokenCount: cacheReadTokens,
      },
    },
  ],
};

export function dialectAt(path: string): Dialect {
  if (path.endsWith("/responses")) return responses;
  if (path.endsWith("/messages")) return messages;
  return path.includes(":streamGenerateContent") ? gemini : chat;
}
