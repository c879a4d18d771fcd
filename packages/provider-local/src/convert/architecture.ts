import { type Metadata, real, text, whole } from "./gguf-header.ts";

/** The fields of a model's `config.json` that llama.cpp needs. */
export interface ModelConfig {
  model_type: string;
  vocab_size: number;
  max_position_embeddings: number;
  hidden_size: number;
  intermediate_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  num_key_value_heads: number;
  rms_norm_eps: number;
  rope_theta: number;
  attention_multiplier?: number;
  embedding_multiplier?: number;
  residual_multiplier?: number;
  logits_scaling?: number;
}

/** Hugging Face and llama.cpp call these by the same names. */
const architectures = ["llama", "granite", "smollm3", "olmo2"];

const tensorNames: Record<string, string> = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  lm_head: "output",
  input_layernorm: "attn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  "self_attn.q_norm": "attn_q_norm",
  "self_attn.k_norm": "attn_k_norm",
  post_attention_layernorm: "ffn_norm",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
  post_feedforward_layernorm: "post_ffw_norm",
};

export function headLength(config: ModelConfig): number {
  return config.hidden_size / config.num_attention_heads;
}

export function architectureMetadata(config: ModelConfig): Metadata {
  const type = config.model_type;
  if (!architectures.includes(type)) throw new Error(`the architecture "${type}" cannot be converted`);
  const counts = {
    vocab_size: config.vocab_size,
    context_length: config.max_position_embeddings,
    embedding_length: config.hidden_size,
    feed_forward_length: config.intermediate_size,
    block_count: config.num_hidden_layers,
    "attention.head_count": config.num_attention_heads,
    "attention.head_count_kv": config.num_key_value_heads,
    "rope.dimension_count": headLength(config),
  };
  const factors = {
    "attention.layer_norm_rms_epsilon": config.rms_norm_eps,
    "rope.freq_base": config.rope_theta,
    "attention.scale": config.attention_multiplier,
    embedding_scale: config.embedding_multiplier,
    residual_scale: config.residual_multiplier,
    logit_scale: config.logits_scaling,
  };
  const metadata: Metadata = { "general.architecture": text(type) };
  for (const [key, count] of Object.entries(counts)) metadata[`${type}.${key}`] = whole(count);
  for (const [key, factor] of Object.entries(factors)) {
    if (factor !== undefined) metadata[`${type}.${key}`] = real(factor);
  }
  return metadata;
}

/** What llama.cpp calls the tensor that Hugging Face calls `source`. */
export function tensorName(source: string, config: ModelConfig): string {
  const [, layer, part = ""] = source.match(/^(?:model\.layers\.(\d+)\.)?(.+)\.weight$/) ?? [];
  // OLMo 2 normalises what attention puts out. The others use that name for what goes into the next step.
  const isOutputNorm = config.model_type === "olmo2" && part === "post_attention_layernorm";
  const name = isOutputNorm ? "post_attention_norm" : tensorNames[part];
  if (!name) throw new Error(`the tensor ${source} cannot be converted`);
  return `${layer === undefined ? "" : `blk.${layer}.`}${name}.weight`;
}

/**
 * Puts whole heads of a tensor's rows in llama.cpp's order. To encode positions, Hugging Face pairs each row in the first
 * half of a query or key head with one in the second half. llama.cpp pairs neighbouring rows, except in OLMo 2.
 */
export function orderRows(name: string, weights: Uint16Array, config: ModelConfig): Uint16Array {
  if (config.model_type === "olmo2" || !/\.attn_[qk]\.weight$/.test(name)) return weights;
  const width = config.hidden_size;
  const head = headLength(config);
  const ordered = new Uint16Array(weights.length);
  for (let row = 0; row < weights.length / width; row++) {
    const inHead = row % head;
    const from = row - inHead + (inHead % 2) * (head / 2) + Math.floor(inHead / 2);
    ordered.set(weights.subarray(from * width, (from + 1) * width), row * width);
  }
  return ordered;
}
