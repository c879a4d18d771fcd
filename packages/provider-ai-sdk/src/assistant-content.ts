import type { LanguageModelV2StreamPart, LanguageModelV3StreamPart, SharedV3ProviderOptions } from "@ai-sdk/provider";
import { argumentsOf } from "@enbanc/provider-kit";

export type StreamPart = LanguageModelV2StreamPart | LanguageModelV3StreamPart;

interface ContentPart {
  type: string;
  text?: string;
  providerOptions?: SharedV3ProviderOptions;
}

/** Builds the assistant's message from a stream. Signatures arrive as `providerMetadata`, and return as `providerOptions`. */
export class AssistantContent {
  readonly #parts: ContentPart[] = [];
  readonly #open = new Map<string, ContentPart>();

  /** Hosts reject empty text, unless it carries a signature. */
  get parts(): ContentPart[] {
    return this.#parts.filter(({ text, providerOptions }) => text !== "" || providerOptions);
  }

  add(event: StreamPart): void {
    if (event.type === "tool-call" && !event.providerExecuted) {
      const { type, toolCallId, toolName, input, providerMetadata } = event;
      const call = { type, toolCallId, toolName, input: argumentsOf(input), providerOptions: providerMetadata };
      this.#parts.push(call);
    }
    const [, type, stage] = /^(text|reasoning)-(start|delta|end)$/.exec(event.type) ?? [];
    if (!type || !("id" in event)) return;
    const key = `${type} ${event.id}`;
    let part = this.#open.get(key);
    if (!part) {
      part = { type, text: "" };
      this.#open.set(key, part);
      this.#parts.push(part);
    }
    if ("delta" in event) part.text += event.delta;
    const metadata = "providerMetadata" in event ? event.providerMetadata : undefined;
    for (const [provider, fields] of Object.entries(metadata ?? {})) {
      part.providerOptions = {
        ...part.providerOptions,
        [provider]: { ...part.providerOptions?.[provider], ...fields },
      };
    }
    // Providers use an id again once its part has ended.
    if (stage === "end") this.#open.delete(key);
  }
}
