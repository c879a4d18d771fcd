import type { LlamaModel, Token } from "node-llama-cpp";

const allBytes = Array.from({ length: 256 }, (_, byte) => byte);
const isPrintable = (byte: number): boolean => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
/** A byte-level vocabulary spells the unprintable bytes, in order, with the characters from U+0100 on. */
const unprintableBytes = allBytes.filter((byte) => !isPrintable(byte));

function byteOf(character: string): number {
  const code = character.charCodeAt(0);
  return unprintableBytes[code - 256] ?? code;
}

/**
 * Gives the text of each chunk of one reply. With a byte-level vocabulary the library's own text lacks the spaces before
 * punctuation, which turns `cd ../a` into `cd../a`, so there the tokens are read instead.
 */
export function replyReader(model: LlamaModel): (chunk: { text: string; tokens: Token[] }) => string {
  const { model: kind, tokens: vocabulary } = model.fileInfo.metadata.tokenizer.ggml;
  if (kind !== "gpt2") return ({ text }) => text;
  const decoder = new TextDecoder();
  const bytesOf = (token: Token): number[] =>
    model.getTokenAttributes(token).normal
      ? Array.from(vocabulary[token] ?? "", byteOf)
      : [...Buffer.from(model.detokenize([token]))];
  return ({ tokens }) => decoder.decode(Uint8Array.from(tokens.flatMap(bytesOf)), { stream: true });
}
