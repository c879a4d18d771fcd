import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, stat, statfs } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { conversion } from "./convert/conversion.ts";
import { hubUrl, openRepository, Refused } from "./hub.ts";
import { missingPieces, type Piece, slices, writePieces } from "./pieces.ts";
import { convertedFile, modelPath, type PublishedModel } from "./published-models.ts";

export interface DownloadProgress {
  /** The model's name, such as `smollm2-1.7b`. */
  name: string;
  /** Includes what an interrupted download left. */
  receivedBytes: number;
  totalBytes?: number;
  /** Given when the download is the maker's full weights: the size of the smaller file that they are converted to. */
  convertedBytes?: number;
  /** All the models that are being fetched, one after another: the size of their downloads, and of their files. */
  all: { names: string[]; totalBytes: number; fileBytes: number };
}

export interface DownloadOptions {
  /** Called before any weights are fetched and then as they arrive, and never for a file that is already there. */
  onProgress?: (progress: DownloadProgress) => void;
  signal?: AbortSignal;
}

/** How to make one model file. */
interface Plan {
  file: string;
  pieces: Piece[];
  /** Changes with the remote files. Old and new bytes belong together only while it stays the same. */
  version: string;
  converts: boolean;
  checksum?: string;
}

type Report = (progress: Omit<DownloadProgress, "name" | "all">) => void;

const pieceBytes = 2 ** 25;

/** Fetches models into `folder`, where each file appears only once it is whole. All are sized before any is fetched. */
export async function download(models: PublishedModel[], folder: string, options: DownloadOptions): Promise<void> {
  const finished = new AbortController();
  const signal = AbortSignal.any([finished.signal, options.signal ?? finished.signal]);
  const attempt = (model: PublishedModel, work: () => Promise<unknown>): Promise<unknown> =>
    work().catch((error) => {
      options.signal?.throwIfAborted();
      const path = modelPath(model, folder);
      // Another process may have finished first.
      if (!existsSync(path)) throw failure(model, path, error);
    });
  try {
    const plans = new Map<PublishedModel, Plan>();
    let neededBytes = 0;
    for (const model of models) {
      await attempt(model, async () => {
        const plan = (await ggufPlan(model, signal)) ?? (await conversionPlan(model, signal));
        plans.set(model, plan);
        neededBytes += fileBytes((await remainder(plan, folder)).missing);
      });
    }
    const [first] = plans.keys();
    if (first) await attempt(first, () => checkSpace(folder, neededBytes));
    const pieces = [...plans.values()].flatMap((plan) => plan.pieces);
    const names = [...plans.keys()].map(({ name }) => name);
    const all = { names, totalBytes: sourceBytes(pieces), fileBytes: fileBytes(pieces) };
    for (const [model, plan] of plans) {
      if (existsSync(modelPath(model, folder))) continue;
      const report: Report = (progress) => options.onProgress?.({ name: model.name, ...progress, all });
      await attempt(model, () => follow(plan, folder, report, signal));
    }
  } finally {
    finished.abort();
  }
}

function failure({ name }: PublishedModel, path: string, error: unknown): Error {
  return new Error(
    [
      `Could not download ${name} from ${hubUrl()}: ${causeOf(error)}.`.replace(/\/\/[^/\s]*@/g, "//"),
      `Try again, set HF_ENDPOINT to a mirror, or save a GGUF file of it as ${path}. Or seat other models:`,
      "  a GGUF file that you have   --member local:PATH",
      "  a server that you run       --member name@URL",
      "  a vendor's models           set a key, such as OPENAI_API_KEY, ANTHROPIC_API_KEY or GEMINI_API_KEY",
    ].join("\n"),
  );
}

async function ggufPlan({ gguf }: PublishedModel, signal: AbortSignal): Promise<Plan | undefined> {
  if (!gguf) return undefined;
  try {
    const { files, open } = await openRepository(gguf.repository, signal);
    const blob = await open(gguf.file);
    const { oid, lfs } = files.find(({ path }) => path === gguf.file) ?? {};
    const pieces = slices(blob, pieceBytes).map(
      (source): Piece => ({ source, bytes: source.size, convert: (bytes) => bytes }),
    );
    return { file: gguf.file, pieces, version: String(oid), converts: false, checksum: lfs?.oid };
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

async function conversionPlan(model: PublishedModel, signal: AbortSignal): Promise<Plan> {
  const repository = await openRepository(model.weights.repository, signal);
  const pieces = await conversion(repository, model.weights, pieceBytes);
  return { file: convertedFile(model), pieces, version: repository.files.map(({ oid }) => oid).join(), converts: true };
}

/** The unfinished file, and what it still lacks. */
async function remainder(plan: Plan, folder: string): Promise<{ partial: string; missing: Piece[]; start: number }> {
  const version = createHash("sha256").update(plan.version).digest("hex").slice(0, 12);
  const partial = join(folder, `${plan.file}.${version}.partial`);
  return { partial, ...missingPieces(plan.pieces, existsSync(partial) ? (await stat(partial)).size : 0) };
}

async function follow(plan: Plan, folder: string, report: Report, signal: AbortSignal): Promise<void> {
  const { partial, missing, start } = await remainder(plan, folder);
  const converted = plan.converts && { convertedBytes: fileBytes(plan.pieces) };
  const totalBytes = sourceBytes(plan.pieces);
  let receivedBytes = totalBytes - sourceBytes(missing);
  const onReceived = (bytes: number): void => {
    receivedBytes += bytes;
    report({ receivedBytes, totalBytes, ...converted });
  };
  onReceived(0);
  await writePieces(missing, partial, start, onReceived);
  const fault = await faultIn(partial, plan.checksum, signal);
  if (fault) {
    await rm(partial);
    throw new Error(fault);
  }
  await rename(partial, join(folder, plan.file));
  // A download that was interrupted before the remote files changed can never be resumed.
  for (const file of await readdir(folder)) {
    if (file.startsWith(`${plan.file}.`) && file.endsWith(".partial")) await rm(join(folder, file), { force: true });
  }
}

function sourceBytes(pieces: Piece[]): number {
  return pieces.reduce((sum, { source }) => sum + source.size, 0);
}

function fileBytes(pieces: Piece[]): number {
  return pieces.reduce((sum, { bytes }) => sum + bytes, 0);
}

async function checkSpace(folder: string, bytes: number): Promise<void> {
  await mkdir(folder, { recursive: true });
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= bytes) return;
  const [needed, free] = [Math.ceil(bytes / 1e6), Math.floor((bavail * bsize) / 1e6)];
  throw new Error(
    `the disk is too full. It needs ${needed} MB in ${folder}, where ${free} MB are free. ` +
      "Make room, or set ENBANC_MODELS_DIR to another folder",
  );
}

async function faultIn(path: string, checksum: string | undefined, signal?: AbortSignal): Promise<string | undefined> {
  if (String(await buffer(createReadStream(path, { end: 3 }))) !== "GGUF") return "what arrived is not a GGUF file";
  if (!checksum) return undefined;
  const hash = createHash("sha256");
  await pipeline(createReadStream(path, { highWaterMark: 2 ** 20 }), hash, { signal });
  return hash.digest("hex") === checksum ? undefined : "what arrived does not match the published checksum";
}

/** `fetch` says only "fetch failed", and nests the reason. The hub's library may throw a bare string. */
function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const reason = error instanceof AggregateError ? error.errors[0] : error.cause;
  return reason ? causeOf(reason) : error.message;
}
