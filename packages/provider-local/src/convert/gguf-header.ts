import {
  type GGMLQuantizationType,
  type GGUFTypedMetadata,
  GGUFValueType,
  serializeGgufMetadata,
} from "@huggingface/gguf";

export type Metadata = Record<string, { type: GGUFValueType; value: unknown; subType?: GGUFValueType }>;

export interface TensorInfo {
  name: string;
  /** The slowest-changing dimension first. GGUF lists them the other way round. */
  shape: number[];
  type: GGMLQuantizationType;
  bytes: number;
}

const { ARRAY, BOOL, FLOAT32, INT32, STRING, UINT32, UINT64 } = GGUFValueType;
type Entry = Metadata[string];
export const text = (value: string): Entry => ({ type: STRING, value });
export const whole = (value: number): Entry => ({ type: UINT32, value });
export const real = (value: number): Entry => ({ type: FLOAT32, value });
export const flag = (value: boolean): Entry => ({ type: BOOL, value });
export const texts = (value: string[]): Entry => ({ type: ARRAY, subType: STRING, value });
export const integers = (value: number[]): Entry => ({ type: ARRAY, subType: INT32, value });

const alignment = 32;
const u32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);

/** All that precedes the weights in a GGUF file. The tensors then follow in this order, with no gaps. */
export function ggufHeader(metadata: Metadata, tensors: TensorInfo[]): Buffer {
  const counts = { version: whole(3), tensor_count: { type: UINT64, value: BigInt(tensors.length) } };
  // The library writes no tensor list, so its padding is turned off and added after ours.
  const parts = [serializeGgufMetadata({ ...counts, ...metadata } as GGUFTypedMetadata, { alignment: 1 })];
  let offset = 0;
  for (const { name, shape, type, bytes } of tensors) {
    if (bytes % alignment !== 0) throw new Error(`${name} has the shape ${shape.join("×")}, which cannot be converted`);
    parts.push(u64(Buffer.byteLength(name)), Buffer.from(name));
    parts.push(u32(shape.length), ...shape.map(u64).reverse(), u32(type), u64(offset));
    offset += bytes;
  }
  const header = Buffer.concat(parts);
  return Buffer.concat([header], Math.ceil(header.length / alignment) * alignment);
}
