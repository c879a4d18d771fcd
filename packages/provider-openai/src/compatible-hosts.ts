import type { Feature, HostName, ModelFacts, Price } from "@enbanc/provider-kit";

/** Where a host is, and how it departs from OpenAI's API. */
export interface CompatibleHost {
  baseURL: string;
  /** Who trained the models whose names do not say. */
  maker?: string;
  /** It speaks Perplexity's dialect of the Responses API, and not Chat Completions. */
  agentApi?: boolean;
  /** Prices of models that the model table lacks. */
  prices?: Readonly<Record<string, Price>>;
  /** What it is known to reject, so that these are never sent. */
  rejects?: readonly Feature[];
  /** The names under which the output cap is sent, if not `max_tokens` alone. */
  caps?: readonly ("max_tokens" | "max_completion_tokens")[];
  /** Its schemas may bound numbers and array lengths. */
  bounds?: boolean;
  /** A response format turns a model's reasoning off, so reasoning models are sent none. */
  formatStopsReasoning?: boolean;
  /** The header that routes calls with the same value to the same cache. */
  cacheHeader?: string;
  /** It routes to other vendors: effort goes in `reasoning.effort`, it has a search, and each vendor's cache rules apply. */
  router?: boolean;
  /** Nothing is known of it, so a changed schema is taken to defeat its cache, as at a gateway to OpenAI. */
  unknown?: boolean;
  /** It mixes reasoning into the reply unless sent `reasoning_split`. */
  splitReasoning?: boolean;
  /** It runs on the user's machine: free, and no faster for a second attempt. */
  local?: boolean;
}

/** A model, with what is known of it and of its host. */
export interface Target {
  model: string;
  host: CompatibleHost;
  facts?: ModelFacts;
  reasoning?: boolean;
}

export type CompatibleHostName = Exclude<HostName, "openai" | "anthropic" | "google">;

/** The hosts that speak one of OpenAI's APIs, by the name that a `host:model` spec gives them. */
export const compatibleHosts: Readonly<Record<CompatibleHostName, CompatibleHost>> = {
  together: { baseURL: "https://api.together.ai/v1" },
  fireworks: {
    baseURL: "https://api.fireworks.ai/inference/v1",
    cacheHeader: "x-session-affinity",
    formatStopsReasoning: true,
  },
  deepseek: { baseURL: "https://api.deepseek.com", maker: "deepseek", rejects: ["schema"] },
  groq: { baseURL: "https://api.groq.com/openai/v1", caps: ["max_completion_tokens"] },
  openrouter: { baseURL: "https://openrouter.ai/api/v1", router: true },
  xai: { baseURL: "https://api.x.ai/v1", maker: "xai", caps: ["max_completion_tokens"], cacheHeader: "x-grok-conv-id" },
  mistral: { baseURL: "https://api.mistral.ai/v1", maker: "mistral", rejects: ["streamUsage"] },
  moonshot: { baseURL: "https://api.moonshot.ai/v1", maker: "moonshot" },
  kimi: { baseURL: "https://api.kimi.com/coding/v1", maker: "moonshot" },
  minimax: { baseURL: "https://api.minimax.io/v1", maker: "minimax", splitReasoning: true },
  cerebras: { baseURL: "https://api.cerebras.ai/v1", caps: ["max_completion_tokens"] },
  // Only Qwen's newer models take the second cap, and only it limits reasoning.
  qwen: {
    baseURL: "https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
    maker: "alibaba",
    caps: ["max_tokens", "max_completion_tokens"],
  },
  perplexity: {
    baseURL: "https://api.perplexity.ai/v1",
    agentApi: true,
    prices: { "perplexity/sonar": { input: 0.25, output: 2.5, cacheRead: 0.0625 } },
    rejects: ["schema", "cache", "cacheKey", "thoughts", "include", "snippets"],
  },
  ollama: { baseURL: "http://localhost:11434/v1", bounds: true, local: true },
  lmstudio: { baseURL: "http://127.0.0.1:1234/v1", bounds: true, local: true, rejects: ["jsonMode"] },
};
