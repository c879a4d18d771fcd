export interface SourceTensor {
  name: string;
  /** The slowest-changing dimension first. */
  shape: number[];
  /** Its bfloat16 weights. */
  data: Blob;
}

interface HeaderEntry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

const mostHeaderBytes = 2 ** 24;

/** Lists the tensors of a safetensors file, reading only its header. */
export async function tensorsIn(file: Blob): Promise<SourceTensor[]> {
  const headerBytes = Number(new DataView(await file.slice(0, 8).arrayBuffer()).getBigUint64(0, true));
  if (headerBytes > mostHeaderBytes) throw new Error("what arrived is not a safetensors file");
  const start = 8 + headerBytes;
  const { __metadata__, ...entries }: Record<string, HeaderEntry> = JSON.parse(await file.slice(8, start).text());
  return Object.entries(entries).map(
    ([
      name,
      {
        dtype,
        shape,
        data_offsets: [from, to],
      },
    ]) => {
      if (dtype !== "BF16") throw new Error(`${name} is ${dtype}, and only BF16 weights can be converted`);
      return { name, shape, data: file.slice(start + from, start + to) };
    },
  );
}
