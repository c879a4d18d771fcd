import type { GenerateOptions, ModelRequest } from "@enbanc/provider-kit";
import { systemClock } from "@enbanc/provider-kit";

const width = 32;
const printable = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index).replace(" ", "▁"));
const bytes = Array.from({ length: 256 }, (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`);
const callMark = "<tool_call>";
const tokens = ["<unk>", "<s>", "</s>", ...bytes, ...printable, callMark];
const tokenTypes = [2, 3, 3, ...bytes.map(() => 6), ...printable.map(() => 1), 4];

const u32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number): Buffer => Buffer.concat([u32(value), u32(0)]);
const f32 = (value: number): Buffer => Buffer.from(Float32Array.of(value).buffer);
const text = (value: string): Buffer => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const array = (type: number, items: Buffer[]): Buffer[] => [u32(9), u32(type), u64(items.length), ...items];

/**
 * A valid GGUF file of about 120 kB, with one token for each character. Its only working weights favour printable
 * characters equally, so it writes noise, and never ends unless a grammar makes it. Given a `favourite`, it
 * repeats that character, or with `<tool_call>` it always calls a tool.
 */
export function tinyModel(favourite?: string): Buffer {
  const metadata = Object.entries({
    "general.architecture": [u32(8), text("llama")],
    "llama.context_length": [u32(4), u32(2048)],
    "llama.embedding_length": [u32(4), u32(width)],
    "llama.feed_forward_length": [u32(4), u32(width)],
    "llama.block_count": [u32(4), u32(1)],
    "llama.attention.head_count": [u32(4), u32(1)],
    "llama.attention.layer_norm_rms_epsilon": [u32(6), f32(1e-5)],
    "tokenizer.ggml.model": [u32(8), text("llama")],
    "tokenizer.ggml.tokens": array(8, tokens.map(text)),
    "tokenizer.ggml.token_type": array(5, tokenTypes.map(u32)),
    "tokenizer.chat_template": [u32(8), text("{% for m in messages %}{{ m.role }}: {{ m.content }}</s>{% endfor %}")],
  });
  const row = (value: number): number[] => Array(width).fill(value);
  const square = row(0).map(() => row(0));
  const layer = (names: string[], rows: number[][]): [string, number[][]][] => names.map((n) => [`blk.0.${n}`, rows]);
  const tensors: [string, number[][]][] = [
    ["token_embd", tokens.map(() => row(1))],
    ["output_norm", [row(1)]],
    ["output", tokens.map((token) => row(token === favourite ? 1.2 : printable.includes(token) ? 1 : 0))],
    ...layer(["attn_norm", "ffn_norm"], [row(1)]),
    ...layer(["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"], square),
  ];
  const parts = [Buffer.from("GGUF"), u32(3), u64(tensors.length), u64(metadata.length)];
  parts.push(...metadata.flatMap(([key, value]) => [text(key), ...value]));
  let offset = 0;
  for (const [name, rows] of tensors) {
    parts.push(text(`${name}.weight`), u32(2), u64(width), u64(rows.length), u32(0), u64(offset));
    offset += rows.length * width * 4;
  }
  const header = Buffer.concat(parts);
  const weights = Float32Array.from(tensors.flatMap(([, rows]) => rows.flat()));
  return Buffer.concat([header, Buffer.alloc(-header.length & 31), Buffer.from(weights.buffer)]);
}

/** The arguments of `generate`, with what a test does not care about filled in. */
export function call(
  request: Partial<ModelRequest> = {},
  options: Partial<GenerateOptions> = {},
): [ModelRequest, GenerateOptions] {
  const step = { phase: "opinions", round: 1, seat: "a", step: "answer", exhibits: [] };
  return [
    { ...step, system: "Be brief.", brief: [], prompt: "Say something.", maxOutputTokens: 20, ...request },
    { signal: new AbortController().signal, onText() {}, onProgress() {}, clock: systemClock, ...options },
  ];
}
