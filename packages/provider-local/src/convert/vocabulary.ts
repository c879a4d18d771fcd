import { flag, integers, type Metadata, text, texts, whole } from "./gguf-header.ts";

/** A byte-pair tokenizer, as `tokenizer.json` and `tokenizer_config.json` describe it. */
export interface Tokenizer {
  model: { vocab: Record<string, number>; merges: (string | [string, string])[] };
  added_tokens: { id: number; content: string; special: boolean }[];
  bos_token?: string | null;
  eos_token: string;
  chat_template: string;
}

const tokenType = { normal: 1, control: 3, userDefined: 4, unused: 5 };

/** `size` counts the rows of the embedding, which may be more than there are tokens. */
export function vocabularyMetadata(tokenizer: Tokenizer, size: number, preTokenizer: string): Metadata {
  const tokens = Array.from({ length: size }, (_, id) => `[PAD${id}]`);
  const types = tokens.map(() => tokenType.unused);
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) {
    tokens[id] = token;
    types[id] = tokenType.normal;
  }
  for (const { id, content, special } of tokenizer.added_tokens) {
    tokens[id] = content;
    types[id] = special || /^<\|.*\|>$/.test(content) ? tokenType.control : tokenType.userDefined;
  }
  const { bos_token: start, eos_token: end } = tokenizer;
  return {
    "tokenizer.ggml.model": text("gpt2"),
    "tokenizer.ggml.pre": text(preTokenizer),
    "tokenizer.ggml.tokens": texts(tokens),
    "tokenizer.ggml.token_type": integers(types),
    "tokenizer.ggml.merges": texts(tokenizer.model.merges.map((pair) => [pair].flat().join(" "))),
    ...(start && { "tokenizer.ggml.bos_token_id": whole(tokens.indexOf(start)) }),
    "tokenizer.ggml.eos_token_id": whole(tokens.indexOf(end)),
    // A model that needs a start token has it in its chat template.
    "tokenizer.ggml.add_bos_token": flag(false),
    "tokenizer.chat_template": text(tokenizer.chat_template),
  };
}
