import { createHash } from "node:crypto";
import { constants, createReadStream, existsSync } from "node:fs";
import { mkdir, open, rename, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { PublishedModel } from "./published-models.ts";

export interface DownloadProgress {
  /** The model's name, such as `smollm2-1.7b`. */
  name: string;
  /** Includes what an interrupted download left. */
  receivedBytes: number;
  /** Left out when the server does not say. */
  totalBytes?: number;
}

export interface DownloadOptions {
  /** Called for each piece received, and never for a file that is already there. */
  onProgress?: (progress: DownloadProgress) => void;
  signal?: AbortSignal;
}

/** Fetches a model to `path`, which appears only once the file is whole and checked. */
export async function download(model: PublishedModel, path: string, options: DownloadOptions): Promise<void> {
  const endpoint = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const url = `${endpoint}/${model.repository}/resolve/main/${model.file}`;
  try {
    const checksum = await publishedChecksum(url, options.signal);
    const partial = `${path}.${checksum?.slice(0, 12) ?? "unchecked"}.partial`;
    // Only a checksum can show that old and new bytes belong together. The last byte is fetched again so that
    // the range is never empty.
    const held = checksum && existsSync(partial) ? Math.max(0, (await stat(partial)).size - 1) : 0;
    await mkdir(dirname(path), { recursive: true });
    await receive(model.name, url, partial, held, options);
    const fault = await faultIn(partial, checksum, options.signal);
    if (fault) {
      await rm(partial);
      throw new Error(fault);
    }
    await rename(partial, path);
  } catch (error) {
    options.signal?.throwIfAborted();
    if (existsSync(path)) return; // Another process finished first.
    throw new Error(
      [
        `Could not download ${model.name} from ${url.replace(/\/\/[^/]*@/, "//")}: ${causeOf(error)}.`,
        `Try again, set HF_ENDPOINT to a mirror, or save the file yourself as ${path}. Or seat other models:`,
        "  a GGUF file that you have   --member local:PATH",
        "  a server that you run       --member name@URL",
        "  a vendor's models           set a key, such as OPENAI_API_KEY, ANTHROPIC_API_KEY or GEMINI_API_KEY",
      ].join("\n"),
    );
  }
}

/** The hub gives a large file's SHA-256 on its redirect to the file's storage. A mirror may not. */
async function publishedChecksum(url: string, signal: AbortSignal | undefined): Promise<string | undefined> {
  const { headers } = await fetch(url, { method: "HEAD", redirect: "manual", signal });
  return headers.get("x-linked-etag")?.match(/\b[0-9a-f]{64}\b/)?.[0];
}

/** Writes by position and never appends, so two processes that fetch one file write the same bytes to the same places. */
async function receive(
  name: string,
  url: string,
  partial: string,
  held: number,
  { onProgress, signal }: DownloadOptions,
): Promise<void> {
  const response = await fetch(url, { headers: held > 0 ? { range: `bytes=${held}-` } : {}, signal });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status} ${response.statusText}`);
  }
  const start = response.status === 206 ? held : 0;
  const length = response.headers.get("content-length");
  const totalBytes = length === null ? undefined : start + Number(length);
  const file = await open(partial, constants.O_WRONLY | constants.O_CREAT);
  try {
    let receivedBytes = start;
    for await (const chunk of response.body) {
      const { bytesWritten } = await file.write(chunk, 0, chunk.length, receivedBytes);
      if (bytesWritten < chunk.length) throw new Error("the disk is full");
      receivedBytes += chunk.length;
      onProgress?.({ name, receivedBytes, totalBytes });
    }
    await file.truncate(receivedBytes);
  } finally {
    await file.close();
  }
}

async function faultIn(path: string, checksum: string | undefined, signal?: AbortSignal): Promise<string | undefined> {
  if (String(await buffer(createReadStream(path, { end: 3 }))) !== "GGUF") return "what arrived is not a GGUF file";
  if (!checksum) return undefined;
  const hash = createHash("sha256");
  await pipeline(createReadStream(path, { highWaterMark: 2 ** 20 }), hash, { signal });
  return hash.digest("hex") === checksum ? undefined : "what arrived does not match the published checksum";
}

/** `fetch` says only "fetch failed", and nests the reason. */
function causeOf(error: unknown): string {
  const reason = error instanceof AggregateError ? error.errors[0] : (error as Error).cause;
  return reason ? causeOf(reason) : (error as Error).message.replace(/\/\/[^/]*@/, "//");
}
