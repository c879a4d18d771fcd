import { isOrdinaryWord, roleOf, wordSet } from "./vocabulary.ts";

/** Who wrote a text, as far as is known. */
export interface Author {
  /** Such as `openai:gpt-6.2-sol`, `together:meta-llama/Llama-4-70B` or `qwen3@http://127.0.0.1:8080/v1`. */
  id?: string;
  maker?: string;
}

/** How much a name looks like a model's or a maker's. */
export type Standing =
  /** The author's own model or maker. */
  | "own"
  | "model"
  | "maker"
  /** Not known, but shaped like one: "Orchid-3", "Petal Labs". */
  | "likely"
  | "plain";

/** These are names even in lower case. */
const coined = wordSet("chatgpt gpt openai qwen deepseek claude mixtral chatglm smollm");
const models = wordSet(`chatgpt gpt codex claude opus sonnet haiku gemini gemma bard palm lamda llama mistral mixtral
  codestral magistral qwen qwq tongyi deepseek grok kimi minimax glm chatglm ernie doubao hunyuan yi phi copilot
  nemotron granite olmo smollm falcon vicuna`);
const makers = wordSet(`openai anthropic google deepmind meta facebook microsoft amazon alibaba baidu tencent bytedance
  xai x.ai z.ai 01.ai moonshot zhipu cohere nvidia ibm huggingface perplexity`);
/** What may follow a known name and leave it known: "Gemini Pro", but not "Claude Monet" or "Google Sheets". */
const suffixes = wordSet(`ai labs lab research cloud inc pbc platforms team assistant chat code coder instruct pro max
  ultra plus turbo flash lite mini nano small medium large instant preview scout maverick qianwen`);
const modelShaped =
  /^\p{L}{3,}[- ]?v?\d|\p{Ll}(?:GPT|AI|LM|Bot|Chat|Assistant)\b|. (?:AI|Labs?|Research|Assistant|Bot|Chat)$/u;
const openaiOSeries = /^o[1-9]\b/;

/** A name without its version, in lower case: "qwen" for "Qwen2.5-7B", and "01.ai" for itself. */
export function stemOf(name: string): string {
  return /^\w+\.ai\b|^\p{L}*/u.exec(name.toLowerCase())?.[0] ?? "";
}

/** Judges names, knowing the author's own. */
export class Names {
  private readonly ownStems: string[];
  private readonly ownWords: string[];

  constructor({ id = "", maker = "" }: Author) {
    const model = id.replace(/@.*/, "").replace(/^[\w-]+:(?!\d)/, "");
    const stems = [...model.split(/[/\\]/).slice(-2), maker].map(stemOf);
    this.ownStems = stems.filter((stem) => (stem.length > 2 || models.has(stem)) && !roleOf(stem));
    this.ownWords = `${model} ${maker}`.toLowerCase().split(/[^\p{L}]+/u);
  }

  /** Whether a word that has no capital is a name all the same: "gpt-4o", "orchid-3", "xAI". */
  isLowerCaseName(word: string): boolean {
    if (!/[\dA-Z]/.test(word)) return coined.has(word);
    return this.standingOf(word) !== "plain";
  }

  standingOf(name: string): Standing {
    const [first = "", ...rest] = name.toLowerCase().split(" ");
    const stem = stemOf(first);
    const continues = (word: string): boolean =>
      /\d/.test(word) || suffixes.has(word) || models.has(word) || makers.has(word) || this.ownWords.includes(word);
    if (rest.every(continues)) {
      if (this.ownStems.includes(stem)) return "own";
      if (models.has(stem) || openaiOSeries.test(first)) return "model";
      if (makers.has(stem)) return "maker";
    }
    // "Orchid 3" could be a model, but not "Reviewer 2".
    const isNumberedRole = /^\p{L}+ \d+$/u.test(name) && isOrdinaryWord(first);
    return modelShaped.test(name) && !isNumberedRole ? "likely" : "plain";
  }
}

export function isKnown(standing: Standing): boolean {
  return standing !== "likely" && standing !== "plain";
}
