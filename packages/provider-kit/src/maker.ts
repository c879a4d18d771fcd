/** Each maker's model families, as they begin a word of a model's name. */
const families: Record<string, RegExp> = {
  openai: /\b(?:(?:chat)?gpt|codex|o[134]\b)/,
  anthropic: /\bclaude/,
  google: /\b(?:gemini|(?:code|med)?gemma)/,
  meta: /\b(?:(?:code)?llama|muse\b)/,
  deepseek: /\bdeepseek/,
  alibaba: /\b(?:qwen|qwq)/,
  moonshot: /\b(?:kimi|moonshot)/,
  mistral: /\b(?:mi|mini|magi|code|dev)stral|\b(?:mi|pi|vo)xtral/,
  xai: /\bgrok/,
  zai: /\b(?:chat)?glm/,
  minimax: /\bminimax/,
  nvidia: /\bnemotron/,
  microsoft: /\bphi(?![a-z])/,
  cohere: /\b(?:command|aya)\b/,
  ibm: /\bgranite/,
  allenai: /\bolmo/,
  huggingface: /\bsmollm/,
  liquid: /\blfm/,
  tencent: /\b(?:hunyuan|hy\d)/,
  stepfun: /\bstep-?\d/,
  thinkingmachines: /\binkling/,
};

/**
 * Who trained a model, from its name. The family named first wins, so a distillation belongs to its distiller.
 * For an unknown family it is `otherwise`, or the name's organisation or first word, which relatives share.
 */
export function makerOf(model: string, otherwise?: string): string {
  const path = model.toLowerCase().split("/");
  const name = (path.pop() ?? "").replaceAll("_", "-");
  const [first] = Object.entries(families)
    .map(([maker, family]) => ({ maker, at: name.search(family) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  const organisation = path.length === 1 ? path[0]?.replace(/^~/, "") : undefined;
  return first?.maker ?? otherwise ?? (organisation || name.match(/[a-z]{2,}/)?.[0] || name);
}
