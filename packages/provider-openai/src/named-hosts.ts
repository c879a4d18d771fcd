import type { Model, ModelOptions } from "@enbanc/provider-kit";
import { compatibleModel } from "./chat.ts";
import type { CompatibleHostName } from "./compatible-hosts.ts";

function on(host: CompatibleHostName): (model: string, options?: ModelOptions) => Model {
  return (model, options) => compatibleModel(host, model, options);
}

/** A model on Together. Reads `TOGETHER_API_KEY` at the first call. */
export const together = on("together");
/** A model on Fireworks. Reads `FIREWORKS_API_KEY` at the first call. */
export const fireworks = on("fireworks");
/** A model on DeepSeek. Reads `DEEPSEEK_API_KEY` at the first call. */
export const deepseek = on("deepseek");
/** A model on Groq. Reads `GROQ_API_KEY` at the first call. */
export const groq = on("groq");
/** A model on OpenRouter. Reads `OPENROUTER_API_KEY` at the first call. */
export const openrouter = on("openrouter");
/** A model on xAI. Reads `XAI_API_KEY` at the first call. */
export const xai = on("xai");
/** A model on Mistral. Reads `MISTRAL_API_KEY` at the first call. */
export const mistral = on("mistral");
/** A model on Moonshot. Reads `MOONSHOT_API_KEY` at the first call. */
export const moonshot = on("moonshot");
/** A model on Kimi's coding plan. Reads `KIMI_API_KEY` at the first call. */
export const kimi = on("kimi");
/** A model on MiniMax. Reads `MINIMAX_API_KEY` at the first call. */
export const minimax = on("minimax");
/** A model on Cerebras. Reads `CEREBRAS_API_KEY` at the first call. */
export const cerebras = on("cerebras");
/** A model on Alibaba's Model Studio. Reads `DASHSCOPE_API_KEY` at the first call. */
export const qwen = on("qwen");
/** A model on Perplexity's Agent API, such as `perplexity/sonar`. Reads `PERPLEXITY_API_KEY` at the first call. */
export const perplexity = on("perplexity");
/** A model served by Ollama, by default on port 11434 of this machine. */
export const ollama = on("ollama");
/** A model served by LM Studio, by default on port 1234 of this machine. */
export const lmstudio = on("lmstudio");
