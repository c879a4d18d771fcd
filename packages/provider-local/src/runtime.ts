import { stat } from "node:fs/promises";
import { availableParallelism, totalmem } from "node:os";
import { ModelError } from "@enbanc/provider-kit";
import type { Llama, LlamaChat, LlamaContext, LlamaModel } from "node-llama-cpp";
import { batching } from "./batching.ts";
import { chatFormat } from "./chat-format.ts";
import { Pool } from "./pool.ts";

export interface Runtime {
  library: typeof import("node-llama-cpp");
  llama: Llama;
}

export interface LoadSettings {
  path: string;
  contextTokens: number;
  parallel: number;
  threads?: number;
}

/** A loaded model. Each of its chats serves one call at a time, and keeps its last prompt evaluated. */
interface Resident {
  model: LlamaModel;
  chats: Pool<LlamaChat>;
  bytes: number;
}

let runtime: Runtime | undefined;
/** Least recently used first. */
const residents = new Map<string, Resident>();
let lastTurn: Promise<unknown> = Promise.resolve();

/** Runs `work` after all earlier work, so that models are loaded and unloaded one at a time. */
export function withRuntime<T>(work: (runtime: Runtime) => Promise<T> | T): Promise<T> {
  const turn = lastTurn.then(async () => {
    // The library disposes of itself whenever the event loop runs dry.
    if (!runtime || runtime.llama.disposed) {
      residents.clear();
      runtime = await startRuntime();
    }
    return work(runtime);
  });
  lastTurn = turn.catch(() => {});
  return turn;
}

async function startRuntime(): Promise<Runtime> {
  try {
    const library = await import("node-llama-cpp");
    const logLevel = library.LlamaLogLevel.disabled;
    return { library, llama: await library.getLlama({ build: "never", logLevel, progressLogs: false }) };
  } catch (error) {
    throw new ModelError(
      "not-found",
      `Local models need node-llama-cpp, which could not be loaded (${(error as Error).message}). ` +
        "Install it with `npm install node-llama-cpp@3.21.1`, or seat a model on a server with `--member name@URL`.",
    );
  }
}

/** The chats of the model with these settings. Loading it unloads others as needed to stay within half the memory. */
export async function residentChats(
  current: Runtime,
  settings: LoadSettings,
  onProgress: () => void,
): Promise<Pool<LlamaChat>> {
  const key = JSON.stringify(settings);
  let resident = residents.get(key);
  if (!resident) {
    const { size } = await stat(settings.path);
    // Until its context exists, a model is taken to need as much again as its weights.
    await makeRoom(2 * size);
    const { context, chats } = await load(current, settings, onProgress);
    const bytes = size + context.memoryUsage.ram + context.memoryUsage.vram;
    resident = { model: context.model, chats: new Pool(chats), bytes };
    await makeRoom(bytes);
  }
  residents.delete(key);
  residents.set(key, resident);
  return resident.chats;
}

async function makeRoom(bytes: number): Promise<void> {
  const budget = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2;
  let needed = [...residents.values()].reduce((sum, resident) => sum + resident.bytes, bytes);
  for (const [key, resident] of residents) {
    if (needed <= budget) return;
    residents.delete(key);
    needed -= resident.bytes;
    // Its calls finish first.
    await Promise.all(resident.chats.items.map(() => resident.chats.borrow()));
    await resident.model.dispose();
  }
}

async function load(
  { library, llama }: Runtime,
  settings: LoadSettings,
  onProgress: () => void,
): Promise<{ context: LlamaContext; chats: LlamaChat[] }> {
  const model = await llama.loadModel({ modelPath: settings.path, onLoadProgress: onProgress });
  try {
    // The library's default is at least four threads, which on fewer cores spend their time waiting for each other.
    const threads = settings.threads ?? Math.min(llama.cpuMathCores, availableParallelism());
    llama.maxThreads = threads;
    const contextSize = Math.min(settings.contextTokens, model.trainContextSize);
    const context = await model.createContext({
      contextSize,
      threads,
      sequences: settings.parallel,
      batching: batching(),
    });
    const chatWrapper = chatFormat(library, model);
    const chat = (): LlamaChat => new library.LlamaChat({ contextSequence: context.getSequence(), chatWrapper });
    return { context, chats: Array.from({ length: settings.parallel }, chat) };
  } catch (error) {
    await model.dispose();
    throw error;
  }
}
