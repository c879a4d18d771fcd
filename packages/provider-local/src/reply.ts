import { randomInt } from "node:crypto";
import { type GenerateOptions, ModelError, type ModelReply, type ModelRequest, promptText } from "@enbanc/provider-kit";
import type {
  ChatHistoryItem,
  EvaluationPriority,
  LlamaChat,
  LlamaContextSequence,
  LlamaContextSequenceDryRepeatPenalty,
  Token,
} from "node-llama-cpp";
import { jsonGrammar } from "./json-grammar.ts";
import { loopStart } from "./loop.ts";
import { replyReader } from "./reply-text.ts";
import { callsIn, earlierTurns, functionsOf } from "./tools.ts";

/** A prompt that leaves less than this for a reply that may need it is too long. */
const leastReplyTokens = 512;
/** Kept free so that the library never starts dropping the oldest tokens. */
const spareTokens = 8;
/** Above any tokenizer's average. Tokenizing blocks the event loop, so a huge prompt is refused without it. */
const mostCharactersPerToken = 32;

/** A small model that may make several calls at once can go on making them. */
const mostCallsAtOnce = 4;

const sampling = { minP: 0.05, repeatPenalty: false } as const;

/**
 * Prose that loops is cut short, but JSON cut short is of no use. So in JSON the DRY penalty, which grows with the length
 * of a repeated passage, breaks a loop. It starts afresh at each quote, since a ballot has to repeat its keys and labels.
 * The library's default for `lastTokens` turns the penalty off.
 */
const jsonLoopPenalty: LlamaContextSequenceDryRepeatPenalty = {
  strength: 0.8,
  allowedLength: 16,
  lastTokens: 1024,
  sequenceBreakers: ['"'],
};

/** Has a loaded model answer one request. */
export async function reply(
  chat: LlamaChat,
  { evaluationPriority, temperature }: { evaluationPriority: EvaluationPriority; temperature: number },
  request: ModelRequest,
  { signal, onText, onProgress }: GenerateOptions,
): Promise<ModelReply> {
  const { model, sequence, chatWrapper } = chat;
  const tooLong = (what: string): string => `${what}, and the model's context holds ${sequence.contextSize} tokens.`;
  const text = promptText(request);
  const results = request.turns?.flatMap((turn) => turn.results) ?? [];
  const characters = results.reduce((sum, result) => sum + result.text.length, text.length);
  if (characters > sequence.contextSize * mostCharactersPerToken) {
    throw new ModelError("too-long", tooLong(`The prompt has ${characters} characters`));
  }
  const chatHistory: ChatHistoryItem[] = [
    { type: "system", text: request.system },
    { type: "user", text },
    { type: "model", response: earlierTurns(request) },
  ];
  const functions = functionsOf(request);
  const layout = { chatHistory, availableFunctions: functions, documentFunctionParams: true };
  const tokens = chatWrapper.generateContextState(layout).contextText.tokenize(model.tokenizer);
  const room = sequence.contextSize - spareTokens - tokens.length;
  const leastRoom = Math.min(request.maxOutputTokens, leastReplyTokens);
  if (room < leastRoom) {
    throw new ModelError("too-long", tooLong(`The prompt has ${tokens.length} tokens, the reply needs ${leastRoom}`));
  }

  const grammar = request.schema && (await model.llama.createGrammar({ grammar: jsonGrammar(request.schema) }));
  const cacheReadTokens = await readPrompt(sequence, tokens.slice(0, -1), evaluationPriority, signal, onProgress);
  const before = sequence.tokenMeter.usedOutputTokens;
  const looped = new AbortController();
  const read = replyReader(model);
  let written = "";
  const response = await chat.generateResponse(chatHistory, {
    ...sampling,
    temperature,
    evaluationPriority,
    seed: randomInt(2 ** 31),
    maxTokens: Math.min(request.maxOutputTokens, room),
    contextShift: { size: 1 },
    // The grammar would bind a reasoning model's thoughts too.
    ...(grammar
      ? { grammar, dryRepeatPenalty: jsonLoopPenalty, budgets: { thoughtTokens: 0 } }
      : {
          functions,
          documentFunctionParams: true,
          maxParallelFunctionCalls: mostCallsAtOnce,
          onFunctionCallParamsChunk: () => onProgress(),
        }),
    signal: AbortSignal.any([signal, looped.signal]),
    stopOnAbortSignal: true,
    onResponseChunk(chunk) {
      const delta = chunk.type === undefined && read(chunk);
      if (!delta) return onProgress();
      onText(delta);
      written += delta;
      if (loopStart(written) !== undefined) looped.abort();
    },
  });
  signal.throwIfAborted();
  const outputTokens = sequence.tokenMeter.usedOutputTokens - before;
  const usage = { inputTokens: tokens.length, outputTokens, cacheReadTokens };
  if (looped.signal.aborted) {
    return { text: written.slice(0, loopStart(written)), finish: grammar ? "length" : "stop", usage };
  }
  if (response.metadata.stopReason !== "maxTokens") {
    return { text: written, finish: "stop", ...callsIn(response, request), usage };
  }
  // The engine answers `too-long` by trimming the prompt, which helps only if the prompt took most of the context.
  if (room < request.maxOutputTokens && room < tokens.length) {
    throw new ModelError("too-long", tooLong(`The reply ran out of room after ${outputTokens} tokens`), { usage });
  }
  return { text: written, finish: "length", cap: Math.min(request.maxOutputTokens, room), usage };
}

/**
 * Evaluates what follows the prefix that the model already holds, and returns that prefix's length. A batch cannot be
 * interrupted, so on a processor they are kept short enough to show progress and to notice an abort.
 */
async function readPrompt(
  sequence: LlamaContextSequence,
  tokens: Token[],
  evaluationPriority: EvaluationPriority,
  signal: AbortSignal,
  onProgress: () => void,
): Promise<number> {
  await sequence.adaptStateToTokens(tokens, false);
  const cached = sequence.nextTokenIndex;
  const batch = sequence.model.gpuLayers > 0 ? sequence.context.batchSize : 64;
  for (let at = cached; at < tokens.length; at += batch) {
    signal.throwIfAborted();
    await sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(at, at + batch), { evaluationPriority });
    onProgress();
  }
  return cached;
}
