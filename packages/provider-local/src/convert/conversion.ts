import { GGMLFileQuantizationType } from "@huggingface/gguf";
import type { Repository } from "../hub.ts";
import { type Piece, slices } from "../pieces.ts";
import type { PublishedWeights } from "../published-models.ts";
import { architectureMetadata, headLength, type ModelConfig, orderRows, tensorName } from "./architecture.ts";
import { ggufHeader, type TensorInfo, text, whole } from "./gguf-header.ts";
import { type Encoding, eightBit, encode, encodedBytes, float32, fourBit } from "./quantise.ts";
import { type SourceTensor, tensorsIn } from "./safetensors.ts";
import { type Tokenizer, vocabularyMetadata } from "./vocabulary.ts";

type Tensor = TensorInfo & { data: Blob; encoding: Encoding };

/**
 * The pieces of a Q4_0 GGUF file, made from a maker's safetensors. Only headers and the tokenizer are read here. No piece
 * is made from more than `pieceBytes`.
 */
export async function conversion(
  { files, open }: Repository,
  { repository, preTokenizer }: PublishedWeights,
  pieceBytes: number,
): Promise<Piece[]> {
  const read = async (file: string): Promise<string> => (await open(file)).text();
  const config: ModelConfig = JSON.parse(await read("config.json"));
  const settings = JSON.parse(await read("tokenizer_config.json"));
  const tokenizer: Tokenizer = {
    ...settings,
    ...JSON.parse(await read("tokenizer.json")),
    chat_template: settings.chat_template ?? (await read("chat_template.jinja")),
  };
  const tensors: Tensor[] = [];
  for (const { path } of files.filter(({ path }) => /^model.*\.safetensors$/.test(path))) {
    for (const source of await tensorsIn(await open(path))) tensors.push(planned(source, config));
  }
  if (tensors.length === 0) throw new Error(`${repository} has no safetensors`);
  const metadata = {
    ...architectureMetadata(config),
    "general.name": text(repository),
    "general.file_type": whole(GGMLFileQuantizationType.Q4_0),
    "general.quantization_version": whole(2),
    ...vocabularyMetadata(tokenizer, config.vocab_size, preTokenizer),
  };
  const header = ggufHeader(metadata, tensors);
  return [
    { source: new Blob([]), bytes: header.length, convert: () => header },
    ...tensors.flatMap((tensor) => piecesOf(tensor, config, pieceBytes)),
  ];
}

/** Norms stay exact. The embedding and the output lose most from rounding, so they get eight bits. */
function planned({ name: source, shape, data }: SourceTensor, config: ModelConfig): Tensor {
  const name = tensorName(source, config);
  const matrixEncoding = name.startsWith("blk.") ? fourBit : eightBit;
  const encoding = shape.length === 1 ? float32 : matrixEncoding;
  const weights = shape.reduce((product, length) => product * length);
  return { name, shape, data, encoding, type: encoding.type, bytes: encodedBytes(weights, encoding) };
}

/** Cuts a tensor between heads, since rows change places within one. */
function piecesOf({ name, data, encoding }: Tensor, config: ModelConfig, pieceBytes: number): Piece[] {
  const headBytes = headLength(config) * config.hidden_size * Uint16Array.BYTES_PER_ELEMENT;
  return slices(data, pieceBytes - (pieceBytes % headBytes)).map((source) => ({
    source,
    bytes: encodedBytes(source.size / Uint16Array.BYTES_PER_ELEMENT, encoding),
    convert: ({ buffer }) => encode(orderRows(name, new Uint16Array(buffer), config), encoding),
  }));
}
