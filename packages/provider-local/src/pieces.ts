import { constants, createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";

/** A stretch of a model file, and the remote bytes that it is made from. */
export interface Piece {
  source: Blob;
  /** Its length in the model file. */
  bytes: number;
  convert(received: Uint8Array): Uint8Array;
}

/** Enough to keep the network busy while one piece is converted. */
const piecesInFlight = 4;

export function slices(blob: Blob, bytes: number): Blob[] {
  return Array.from({ length: Math.ceil(blob.size / bytes) }, (_, at) => blob.slice(at * bytes, (at + 1) * bytes));
}

/** The pieces that a file of `heldBytes` does not yet hold in full, and where the first of them belongs. */
export function missingPieces(pieces: Piece[], heldBytes: number): { missing: Piece[]; start: number } {
  let start = 0;
  for (const [index, { bytes }] of pieces.entries()) {
    if (start + bytes > heldBytes) return { missing: pieces.slice(index), start };
    start += bytes;
  }
  return { missing: [], start };
}

/**
 * Fetches pieces and writes them in order from `start`. It writes by position and never appends, so two processes that
 * fetch one model write the same bytes to the same places.
 */
export async function writePieces(
  pieces: Piece[],
  path: string,
  start: number,
  onReceived: (bytes: number) => void,
): Promise<void> {
  async function* converted(): AsyncGenerator<Uint8Array> {
    const inFlight: Promise<Uint8Array>[] = [];
    for (const { source, convert } of pieces) {
      const piece = receive(source, onReceived).then(convert);
      // A failure is thrown when the piece's turn comes.
      piece.catch(() => {});
      inFlight.push(piece);
      if (inFlight.length === piecesInFlight) yield inFlight.shift() as Promise<Uint8Array>;
    }
    yield* inFlight;
  }
  // Node takes numeric flags here, though its types do not say so.
  const flags = (constants.O_WRONLY | constants.O_CREAT) as unknown as string;
  await pipeline(converted, createWriteStream(path, { flags, start, flush: true }));
}

async function receive(source: Blob, onReceived: (bytes: number) => void): Promise<Uint8Array> {
  const received = new Uint8Array(source.size);
  let length = 0;
  for await (const chunk of source.stream()) {
    received.set(chunk, length);
    length += chunk.length;
    onReceived(chunk.length);
  }
  if (length < source.size) throw new Error("the server sent less than was asked for");
  return received;
}
