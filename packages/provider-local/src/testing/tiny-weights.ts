const width = 64;
/** Byte-level tokenizers stand in for the unprintable bytes with the characters from U+0100 on. */
const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const bytes = [...range(33, 126), ...range(161, 172), ...range(174, 323)].map((code) => String.fromCharCode(code));
const tokens = [...bytes, "ab"];
const vocabulary = 272;

/** The files of a maker's repository, for a model of one layer and two shards whose weights are noise. */
export function tinyWeights(): Record<string, Buffer> {
  const json = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));
  const layer = (names: string[], shape: number[]): [string, number[]][] =>
    names.map((name) => [`model.layers.0.${name}`, shape]);
  return {
    "config.json": json({
      model_type: "llama",
      vocab_size: vocabulary,
      max_position_embeddings: 1024,
      hidden_size: width,
      intermediate_size: width,
      num_hidden_layers: 1,
      num_attention_heads: 2,
      num_key_value_heads: 2,
      rms_norm_eps: 1e-5,
      rope_theta: 10_000,
    }),
    "tokenizer.json": json({
      model: { vocab: Object.fromEntries(tokens.map((token, id) => [token, id])), merges: [["a", "b"]] },
      added_tokens: [{ id: tokens.length, content: "<|end|>", special: true }],
    }),
    "tokenizer_config.json": json({ eos_token: "<|end|>" }),
    "chat_template.jinja": Buffer.from("{% for m in messages %}{{ m.role }}: {{ m.content }}<|end|>{% endfor %}"),
    "model-1.safetensors": safetensors([
      ["model.embed_tokens", [vocabulary, width]],
      ...layer(["input_layernorm", "post_attention_layernorm"], [width]),
      ...layer(["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj", "self_attn.o_proj"], [width, width]),
    ]),
    "model-2.safetensors": safetensors([
      ...layer(["mlp.gate_proj", "mlp.up_proj", "mlp.down_proj"], [width, width]),
      ["model.norm", [width]],
    ]),
  };
}

function safetensors(tensors: [string, number[]][]): Buffer {
  const entries: Record<string, unknown> = { __metadata__: { format: "pt" } };
  let length = 0;
  for (const [name, shape] of tensors) {
    const end = length + shape.reduce((product, each) => product * each);
    entries[`${name}.weight`] = { dtype: "BF16", shape, data_offsets: [2 * length, 2 * end] };
    length = end;
  }
  const header = Buffer.from(JSON.stringify(entries));
  const noise = new Uint32Array(Float32Array.from({ length }, (_, at) => Math.sin(at * at) / 8).buffer);
  const weights = Uint16Array.from(noise, (bits) => bits >>> 16);
  return Buffer.concat([
    new Uint8Array(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    new Uint8Array(weights.buffer),
  ]);
}
