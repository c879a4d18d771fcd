import type { Clock } from "../base/clock.ts";
import type { Citation, ToolCall, ToolDefinition, ToolTurn } from "./tool-turn.ts";

/** A JSON Schema, as plain data. */
export interface JsonSchema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  [keyword: string]: unknown;
}

/** How hard a reasoning model should think. Providers pick the nearest level that the model has. */
export type Effort = "low" | "medium" | "high";

/** US dollars per million tokens. A cache price that is left out equals `input`. */
export interface Price {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
  /** US dollars for one search by the host's own `webSearch`. Left out, it is 0.035, or 0 if the tokens are free. */
  search?: number;
  /** Higher rates for long prompts. A tier prices the whole of a call whose input is `above` so many tokens. */
  tiers?: readonly (Omit<Price, "search" | "tiers"> & { above: number })[];
}

/** Token counts, as the host reported them. */
export interface TokenUsage {
  /** All input, including what was read from or written to a cache. */
  inputTokens: number;
  /** All output, including reasoning. */
  outputTokens: number;
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
  /** The searches that the host made and bills for. */
  searches?: number;
  /** What the host charged, in US dollars, if it said. It is used in place of the model's price. */
  usd?: number;
}

/** Text, or an image or PDF with its bytes in base64. */
export type Part = { type: "text"; text: string } | { type: "file"; name: string; mediaType: string; data: string };

/** Text that a model is to read as data, such as a peer's answer. */
export interface Exhibit {
  title: string;
  text: string;
  /** The label by which a ballot refers to the author. */
  label?: string;
  /** What it is, such as `answer`, `output`, `notes`, `review` or `challenge`. Only simulated models see this. */
  kind?: string;
  /** The label of the answer that it goes with, or the path of the file that it shows. */
  about?: string;
}

/** One call. A provider sends `system`, then a single user message: the parts of `brief`, then `prompt`. Any `turns` follow it. */
export interface ModelRequest {
  phase: string;
  round: number;
  seat: string;
  step: string;
  /** What is being asked for, such as `opinion`, `reading` or `answer`, for simulated models. Providers ignore it. */
  purpose?: string;
  /** A cut prompt would mislead, so any sign of one in the reply's usage fails the call. Providers ignore it. */
  needsWhole?: boolean;
  /** The same for every seat and phase, so that it never defeats a cache. */
  system: string;
  /** The question and its attachments: the same in every call of a run. */
  brief: readonly Part[];
  /** This step's exhibits and instructions, and a description of the reply's shape if there is a `schema`. May be empty. */
  prompt: string;
  /** The exhibits that `prompt` already holds, for simulated models to read. Providers ignore them. */
  exhibits: readonly Exhibit[];
  /** The reply's shape, always an object. The engine validates the reply whether or not the host enforces it. */
  schema?: JsonSchema;
  /** The shape of a reply that has no native `schema`, since its field `plain` is plain text or it may use tools. Providers ignore it. */
  form?: { schema: JsonSchema; plain?: string };
  /** The functions that the model may call, as it chooses. A request with tools or a search never has a `schema`. */
  tools?: readonly ToolDefinition[];
  /** Set if the model may use its host's own search. */
  webSearch?: { maxUses: number };
  /** This conversation's earlier tool turns. Everything before them is the same as when they were made. */
  turns?: readonly ToolTurn[];
  /**
   * Set when the brief is long and will be sent again: a key that is the same wherever the brief is. The provider
   * marks the brief for caching, and sends no native schema to a host whose cache a changed schema defeats.
   */
  cacheKey?: string;
  /** The cap on output, reasoning included. Always send it: the budget depends on it. */
  maxOutputTokens: number;
  effort?: Effort;
}

/** What a model is given beside the request. */
export interface GenerateOptions {
  signal: AbortSignal;
  /** Call with each piece of the reply's text. */
  onText: (delta: string) => void;
  /**
   * Call on any other sign that the model is at work, so that the call is not taken as stalled. Pass the piece of
   * reasoning if that was the sign: a call that ends without usage is costed by what it streamed.
   */
  onProgress: (reasoning?: string) => void;
  /** The run's clock, for models that simulate time. */
  clock: Clock;
}

/** What one call returned. */
export interface ModelReply {
  /** The reply without any reasoning that the host sent separately. May be empty. */
  text: string;
  /** `length` when the output cap cut the reply. Every other ending is a thrown `ModelError`. */
  finish: "stop" | "length";
  /** With `length`: the cap that cut the reply, if the host allowed less than the request's. */
  cap?: number;
  /** With `stop`: the tools that it wants run. An empty list means that the host paused, and must be asked to go on. */
  calls?: ToolCall[];
  /** With `calls`: JSON that the host needs back in the next turn, such as reasoning items and signatures. */
  state?: unknown;
  /** The pages that the host's own search retrieved or cited. */
  citations?: Citation[];
  /** Left out when the host reported none. */
  usage?: TokenUsage;
}

/** What is known about a model without calling it. It is journalled, so it never holds a key. */
export interface ModelInfo {
  /** Such as `openai:gpt-6.2-sol`. Named providers use the spec that the command line takes. */
  id: string;
  /** Who trained the model, in lower case. Not who hosts it. */
  maker: string;
  /** Left out when unknown, which is not the same as free. */
  price?: Price;
  limits?: { contextTokens?: number; outputTokens?: number };
  /** Whether it spends output tokens on thinking, and so needs a higher cap. */
  reasoning?: boolean;
  /**
   * Whether it has under about 4 billion parameters. Such a model is the last choice for a chair, and what it says of an
   * answer's conclusion is checked against that answer's words.
   */
  small?: boolean;
  /**
   * Whether it can call functions, and whether its host has a search of its own. Left out, it can do neither. With
   * `ownTools` it looks things up by itself, so it may sit in a council whose tools it cannot use.
   */
  uses?: { tools?: boolean; webSearch?: boolean; ownTools?: boolean };
  /** Models with the same host share one queue, across runs. */
  host?: string;
  /** The most calls that the host takes at once. Left out, it is learned from the host's refusals. */
  concurrency?: number;
  /** False where a second attempt cannot overtake a stalled one, as on a shared processor. */
  race?: boolean;
  /** How long the host may queue a call or have no capacity for it, as on a flex tier. It is added to the timeout. */
  queueSeconds?: number;
}

/** The port that every provider implements. It only translates: no retries, deadlines or validation. */
export interface Model extends ModelInfo {
  /** True for a model slow enough that its replies are worth showing as they are written, in `call-text` events. */
  showsText?: boolean;
  /** Makes one call, or throws a `ModelError`. */
  generate(request: ModelRequest, options: GenerateOptions): Promise<ModelReply>;
  /** For simulated models: what `mapModels` seats when this one replaces another. */
  inPlaceOf?(replaced: ModelInfo): Model;
}

/** The brief's text and the prompt as one string, for a model that takes no parts. Blank text is left out. */
export function promptText({ brief, prompt }: Pick<ModelRequest, "brief" | "prompt">): string {
  return [...brief.flatMap((part) => (part.type === "text" ? [part.text] : [])), prompt]
    .filter((text) => /\S/.test(text))
    .join("\n\n");
}
