import type { ChatHistoryItem, ChatModelResponse, ChatWrapper, LlamaModel } from "node-llama-cpp";

type Library = typeof import("node-llama-cpp");

/** What marks a call, and what stands between that mark and the call's JSON, and after it. */
interface CallSyntax {
  mark: string;
  before: string;
  after: string;
}

const graniteCalls: CallSyntax = { mark: "<|tool_call|>", before: "[", after: "]" };
/** SmolLM3's, and the one that most other open models have seen. */
const taggedCalls: CallSyntax = { mark: "<tool_call>", before: "\n", after: "\n</tool_call>" };

const afterResult =
  "That is the result of your call. If it is enough, now reply to the request in the form that it asks for, and cite the source's id in square brackets.";

/** How a conversation is laid out for a model. */
export function chatFormat(library: Library, model: LlamaModel): ChatWrapper {
  // Thinking first would take a small model minutes.
  const options = { warningLogs: false, customWrapperSettings: { jinjaTemplate: { reasoning: false } } };
  const resolved = library.resolveChatWrapper(model, options);
  // The library's ChatML adds a start token that the model's own template does not have.
  const isChatML = resolved instanceof library.ChatMLChatWrapper;
  const format = isChatML ? library.resolveChatWrapper(model, { ...options, type: "jinjaTemplate" }) : resolved;
  if (format.settings.functions !== library.ChatWrapper.defaultSettings.functions) return format;
  const isGranite = model.fileInfo.metadata.tokenizer.chat_template?.includes(graniteCalls.mark);
  return withCalls(library, format, isGranite ? graniteCalls : taggedCalls);
}

/**
 * Where a chat template does not lay out calls, the library uses a syntax of its own, on which no model was trained. This
 * puts a trained one in its place. A conversation without tools is laid out as before.
 */
function withCalls(library: Library, format: ChatWrapper, { mark, before, after }: CallSyntax): ChatWrapper {
  const { LlamaText, SpecialTokensText } = library;
  const opening = LlamaText(new SpecialTokensText(mark));
  const call = {
    optionalPrefixSpace: false,
    prefix: LlamaText(opening, `${before}{"name": "`),
    prefixAlternateMatches: [opening, mark],
    paramsPrefix: '", "arguments": ',
    suffix: LlamaText("}", new SpecialTokensText(after)),
  };
  const changes: Partial<ChatWrapper> = {
    settings: { ...format.settings, functions: { call, result: { prefix: "", suffix: "" } } },
    generateAvailableFunctionsSystemText: (functions) =>
      LlamaText.joinValues("\n", [
        "You can call these functions:",
        "<tools>",
        ...Object.entries(functions).map(([name, { description, params }]) =>
          JSON.stringify({ name, description, parameters: params }),
        ),
        "</tools>",
        "To call one, reply with only the call, in this form. Its result comes in the next message.",
        LlamaText(call.prefix, "<function name>", call.paramsPrefix, "<JSON object>", call.suffix),
      ]),
    generateFunctionCallResult: () => LlamaText(),
    generateContextState(options) {
      const chatHistory = options.chatHistory.flatMap((item) => (item.type === "model" ? splitAtCalls(item) : item));
      const state = format.generateContextState.call(this, { ...options, chatHistory });
      // Left to choose, a small model makes up what the tool would have said. So its first turn is always a call.
      const mustCall = options.availableFunctions && chatHistory.length === options.chatHistory.length;
      if (!mustCall) return state;
      const { contextText, stopGenerationTriggers } = state;
      const functionCall = { initiallyEngaged: true, disengageInitiallyEngaged: [] };
      return { contextText, stopGenerationTriggers, functionCall };
    },
  };
  return Object.assign(Object.create(format), changes);
}

/** Each call ends the model's message, and its result is the next message. */
function splitAtCalls({ response }: ChatModelResponse): ChatHistoryItem[] {
  const at = response.findIndex((part) => typeof part !== "string" && part.type === "functionCall");
  const call = response[at];
  if (typeof call !== "object" || call.type !== "functionCall") return [{ type: "model", response }];
  return [
    { type: "model", response: response.slice(0, at + 1) },
    { type: "user", text: `${call.result}\n\n${afterResult}` },
    ...splitAtCalls({ type: "model", response: response.slice(at + 1) }),
  ];
}
