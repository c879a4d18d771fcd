import { GGMLQuantizationType } from "@huggingface/gguf";

/** A way that GGUF stores weights, in blocks of 32. */
export interface Encoding {
  type: GGMLQuantizationType;
  blockBytes: number;
  write(block: Float32Array, output: DataView, at: number): void;
}

const blockLength = 32;
const { abs, fround, min, sign, trunc } = Math;

export const float32: Encoding = {
  type: GGMLQuantizationType.F32,
  blockBytes: 4 * blockLength,
  write(block, output, at) {
    for (let index = 0; index < blockLength; index++) output.setFloat32(at + 4 * index, block[index] as number, true);
  },
};

/** A half-precision scale, then a signed byte for each weight. */
export const eightBit: Encoding = {
  type: GGMLQuantizationType.Q8_0,
  blockBytes: 2 + blockLength,
  write(block, output, at) {
    const inverse = writeScale(abs(extreme(block)) / 127, output, at);
    for (let index = 0; index < blockLength; index++) {
      const level = fround((block[index] as number) * inverse);
      output.setInt8(at + 2 + index, sign(level) * trunc(abs(level) + 0.5));
    }
  },
};

/** A half-precision scale, then 16 bytes. Their low halves hold the first 16 weights, and their high halves the rest. */
export const fourBit: Encoding = {
  type: GGMLQuantizationType.Q4_0,
  blockBytes: 2 + blockLength / 2,
  write(block, output, at) {
    const inverse = writeScale(extreme(block) / -8, output, at);
    for (let index = 0; index < blockLength / 2; index++) {
      const low = fourBitLevel(block[index] as number, inverse);
      const high = fourBitLevel(block[index + blockLength / 2] as number, inverse);
      output.setUint8(at + 2 + index, low | (high << 4));
    }
  },
};

export function encodedBytes(weights: number, encoding: Encoding): number {
  return (weights / blockLength) * encoding.blockBytes;
}

/** Stores bfloat16 weights in another encoding. */
export function encode(weights: Uint16Array, encoding: Encoding): Uint8Array {
  const output = new DataView(new ArrayBuffer(encodedBytes(weights.length, encoding)));
  const block = new Float32Array(blockLength);
  const bits = new Uint32Array(block.buffer);
  for (let start = 0, at = 0; start < weights.length; start += blockLength, at += encoding.blockBytes) {
    // A bfloat16 is the upper half of a float32.
    for (let index = 0; index < blockLength; index++) bits[index] = (weights[start + index] as number) << 16;
    encoding.write(block, output, at);
  }
  return new Uint8Array(output.buffer);
}

/** The first of the weights that are furthest from zero. */
function extreme(block: Float32Array): number {
  let furthest = 0;
  for (let index = 0; index < blockLength; index++) {
    const weight = block[index] as number;
    if (abs(weight) > abs(furthest)) furthest = weight;
  }
  return furthest;
}

/** Rounds to single precision at each step, as llama.cpp does. */
function fourBitLevel(weight: number, inverse: number): number {
  return min(15, fround(fround(weight * inverse) + 8.5) | 0);
}

/** Writes a block's scale, and returns the factor that turns a weight into a level. */
function writeScale(scale: number, output: DataView, at: number): number {
  output.setUint16(at, halfPrecisionBits(scale), true);
  return scale === 0 ? 0 : fround(1 / fround(scale));
}

const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);

/** The nearest half-precision number, with ties going to the even one. Node 20 has no `Float16Array`. */
function halfPrecisionBits(value: number): number {
  single[0] = value;
  const bits = singleBits[0] as number;
  const exponent = (bits >>> 23) & 0xff;
  // Half precision has no exponent below 2 ** -14, which is 113 here. Smaller numbers lose more digits instead.
  const dropped = min(25, 13 + Math.max(0, 113 - exponent));
  const digits = (bits & 0x7fffff) | 0x800000;
  const rounded = (digits + (1 << (dropped - 1)) - 1 + ((digits >>> dropped) & 1)) >>> dropped;
  return ((bits >>> 16) & 0x8000) | ((Math.max(0, exponent - 113) << 10) + rounded);
}
