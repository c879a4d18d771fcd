import { type Endings, type Exchange, ModelError, tokenUsage } from "@enbanc/provider-kit";
import { AssistantContent, type StreamPart } from "./assistant-content.ts";

/** The SDK's reasons, and those of hosts that it passes on as "other". */
const endings: Endings = {
  stop: "stop",
  length: "length",
  "tool-calls": "calls",
  "content-filter": "refused",
  eos: "stop",
  end_turn: "stop",
};

/** Parts that a provider sends before the model has done anything. */
const preamble = ["stream-start", "response-metadata", "raw", "ping"];

/** Reports a model's stream to `reply`, and throws the first error in it. */
export async function readStream(stream: ReadableStream<StreamPart>, reply: Exchange): Promise<void> {
  const content = new AssistantContent();
  for await (const part of stream) {
    if (part.type === "error") throw part.error;
    if (part.type === "finish") {
      reply.state = content.parts;
      return finish(part, reply);
    }
    if (part.type === "stream-start" && part.warnings?.some(dropsTools))
      throw new ModelError("bad-request", "The AI SDK provider does not support tools for this model.");
    content.add(part);
    if (part.type === "tool-call" && !part.providerExecuted) reply.call(part.toolCallId, part.toolName, part.input);
    if (part.type === "source" && part.sourceType === "url") reply.cite(part);
    if (part.type === "text-delta") reply.write(part.delta);
    else if (!preamble.includes(part.type)) reply.progress("delta" in part && part.delta);
  }
}

/** A provider that has no tools warns, and answers without them. */
function dropsTools(warning: { type: string; feature?: string; setting?: unknown }): boolean {
  if (warning.type === "unsupported-tool") return true;
  return warning.type.startsWith("unsupported") && (warning.feature ?? warning.setting) === "tools";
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
