import { stat } from "node:fs/promises";
import { availableParallelism, totalmem } from "node:os";
import { ModelError } from "@enbanc/provider-kit";
import type { Llama, LlamaChat } from "node-llama-cpp";

export interface Runtime {
  library: typeof import("node-llama-cpp");
  llama: Llama;
}

export interface LoadSettings {
  path: string;
  contextTokens: number;
  threads?: number;
}

let runtime: Runtime | undefined;
/** Loaded models, least recently used first. Each keeps its last prompt evaluated. */
const residents = new Map<string, { chat: LlamaChat; bytes: number }>();
let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * Runs `work` once earlier work has let go of llama.cpp. The engine already queues calls, but it moves on from an
 * aborted one at once, while llama.cpp first finishes its batch.
 */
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

/** The loaded model for these settings. Loading one unloads others as needed to stay within half the memory. */
export async function residentChat(
  current: Runtime,
  settings: LoadSettings,
  onProgress: () => void,
): Promise<LlamaChat> {
  const key = JSON.stringify(settings);
  let resident = residents.get(key);
  if (!resident) {
    const { size } = await stat(settings.path);
    // Until its context exists, a model is taken to need as much again as its weights.
    await makeRoom(2 * size);
    const chat = await load(current, settings, onProgress);
    resident = { chat, bytes: size + chat.context.memoryUsage.ram + chat.context.memoryUsage.vram };
    await makeRoom(resident.bytes);
  }
  residents.delete(key);
  residents.set(key, resident);
  return resident.chat;
}

async function makeRoom(bytes: number): Promise<void> {
  const budget = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2;
  let needed = [...residents.values()].reduce((sum, resident) => sum + resident.bytes, bytes);
  for (const [key, resident] of residents) {
    if (needed <= budget) return;
    residents.delete(key);
    needed -= resident.bytes;
    await resident.chat.model.dispose();
  }
}

async function load({ library, llama }: Runtime, settings: LoadSettings, onProgress: () => void): Promise<LlamaChat> {
  const model = await llama.loadModel({ modelPath: settings.path, onLoadProgress: onProgress });
  try {
    // The library's default is at least four threads, which on fewer cores spend their time waiting for each other.
    const threads = settings.threads ?? Math.min(llama.cpuMathCores, availableParallelism());
    llama.maxThreads = threads;
    const contextSize = Math.min(settings.contextTokens, model.trainContextSize);
    const context = await model.createContext({ contextSize, threads });
    let chatWrapper = library.resolveChatWrapper(model, { warningLogs: false });
    // The library's ChatML adds a start token that the model's own template does not have.
    if (chatWrapper instanceof library.ChatMLChatWrapper) {
      chatWrapper = library.resolveChatWrapper(model, { type: "jinjaTemplate", warningLogs: false });
    }
    return new library.LlamaChat({ contextSequence: context.getSequence(), chatWrapper });
  } catch (error) {
    await model.dispose();
    throw error;
  }
}
