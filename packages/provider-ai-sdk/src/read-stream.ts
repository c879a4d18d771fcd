import type { LanguageModelV2StreamPart, LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { type Endings, type Exchange, tokenUsage } from "@enbanc/provider-kit";

type StreamPart = LanguageModelV2StreamPart | LanguageModelV3StreamPart;

/** The SDK's reasons, and those of hosts that it passes on as "other". */
const endings: Endings = { stop: "stop", length: "length", "content-filter": "refused", eos: "stop", end_turn: "stop" };

/** Parts that a provider sends before the model has done anything. */
const preamble = ["stream-start", "response-metadata", "raw", "ping"];

/** Reports a model's stream to `reply`, and throws the first error in it. */
export async function readStream(stream: ReadableStream<StreamPart>, reply: Exchange): Promise<void> {
  for await (const part of stream) {
    if (part.type === "error") throw part.error;
    if (part.type === "finish") return finish(part, reply);
    if (part.type === "text-delta") reply.write(part.delta);
    else if (!preamble.includes(part.type)) reply.progress("delta" in part && part.delta);
  }
}

function finish({ usage, finishReason }: Extract<StreamPart, { type: "finish" }>, reply: Exchange): void {
  const { inputTokens: input, outputTokens: output } = usage;
  const cachedInVersion2 = "cachedInputTokens" in usage ? usage.cachedInputTokens : undefined;
  reply.usage = tokenUsage({
    ...(typeof input === "object"
      ? { inputTokens: input.total, cacheReadTokens: input.cacheRead, cacheWriteTokens: input.cacheWrite }
      : { inputTokens: input, cacheReadTokens: cachedInVersion2 }),
    outputTokens: typeof output === "object" ? output.total : output,
  });
  const reason =
    typeof finishReason === "string"
      ? finishReason
      : finishReason.unified === "other"
        ? finishReason.raw
        : finishReason.unified;
  // Providers close with a finish part even when the host's stream broke off, and then it has no reason.
  if (reason && reason !== "unknown") reply.end(reason, endings);
}
