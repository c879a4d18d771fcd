import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { checkKeys, isSmall, type Model, ModelError, makerOf } from "@enbanc/provider-kit";
import { placeInBatch } from "./batching.ts";
import { type DownloadOptions, download } from "./download.ts";
import { watchFreeCores } from "./free-cores.ts";
import { localModelNames, modelPath, modelsFolder, type PublishedModel, publishedModels } from "./published-models.ts";
import { reply } from "./reply.ts";
import { residentChats, withRuntime } from "./runtime.ts";

export interface LocalOptions {
  /** Where named models are kept. Defaults to `ENBANC_MODELS_DIR`, else the user's cache folder. */
  modelsDir?: string;
  /** The most tokens of prompt and reply together. Defaults to 8,192, and never exceeds what the model was trained for. */
  contextTokens?: number;
  /** Defaults to the physical cores that other programs leave free. */
  threads?: number;
  /**
   * How many calls to this model are decoded together. Defaults to 1. More give more tokens a second in all, though each
   * call is slower, and each takes the memory of a context.
   */
  parallel?: number;
  /** Defaults to 0.4. At 0 the model always takes its likeliest token, so the same prompt gets the same reply. */
  temperature?: number;
  /** Who trained the model, where its file name does not tell. */
  maker?: string;
  /** Whether it has under about 4 billion parameters, where its file name does not tell. */
  small?: boolean;
}

/** The options of `localBench`. */
export interface BenchOptions extends Omit<LocalOptions, "maker" | "small">, DownloadOptions {
  /** The names or paths of the models, in place of the three defaults. */
  models?: readonly string[];
}

const sharedOptionNames = ["modelsDir", "contextTokens", "threads", "parallel", "temperature"];
const ownOptionNames = [...sharedOptionNames, "maker", "small"];
const downloadOptionNames = ["onProgress", "signal"];

/**
 * A model that runs in this process: a name such as `smollm3-3b`, or the path of a GGUF file. It is loaded at its first
 * call. A call never downloads, so fetch a named model with `prepareLocal` first.
 *
 * @example council().members(local("./models/qwen3-4b.gguf"), local("./models/gemma-3-4b.gguf"))
 */
export function local(nameOrPath: string, options: LocalOptions = {}): Model {
  checkKeys("local()", options, ownOptionNames);
  const { path, published } = locate(nameOrPath, options);
  const { threads, contextTokens: asked = 8192, parallel = 1, temperature = 0.4 } = options;
  for (const [name, count] of Object.entries({ threads, contextTokens: asked, parallel })) {
    if (count !== undefined && !(Number.isInteger(count) && count > 0)) {
      throw new RangeError(`A local model's ${name} must be a positive whole number, not ${count}.`);
    }
  }
  if (!(Number.isFinite(temperature) && temperature >= 0)) {
    throw new RangeError(`A local model's temperature must be a number of zero or more, not ${temperature}.`);
  }
  const contextTokens = Math.min(asked, published?.contextTokens ?? asked);
  return {
    id: `local:${nameOrPath}`,
    maker: options.maker?.toLowerCase() ?? published?.maker ?? makerOf(basename(path)),
    price: { input: 0, output: 0 },
    limits: { contextTokens },
    small: options.small ?? isSmall(published?.name ?? basename(path)),
    uses: { tools: true },
    // Calls can be decoded together only if they do not queue behind another model's.
    host: parallel === 1 ? "local" : `local:${nameOrPath}`,
    concurrency: parallel,
    race: false,
    showsText: true,
    async generate(request, call) {
      const file = request.brief.find((part) => part.type === "file");
      if (file) {
        throw new ModelError(
          "bad-request",
          `Local models read only text, and ${file.name} is ${file.mediaType}. Attach it as text, or seat a hosted model.`,
        );
      }
      const { llama, chats, chat } = await withRuntime(async (runtime) => {
        call.signal.throwIfAborted();
        // A named model's file depends on how it was fetched, which may have happened since the model was made.
        const found = published ? modelPath(published, dirname(path)) : path;
        const settings = { path: found, contextTokens, threads, parallel };
        const chats = await residentChats(runtime, settings, call.onProgress).catch((error) => {
          if (!existsSync(found)) throw missing(found, published);
          throw new ModelError("not-found", `Could not load ${found} as a GGUF model: ${error.message}`);
        });
        // The engine moves on from an aborted call at once, while llama.cpp first finishes its batch.
        return { llama: runtime.llama, chats, chat: await chats.borrow() };
      });
      const stopWatching = watchFreeCores((cores) => {
        llama.maxThreads = threads ?? cores;
      });
      try {
        const evaluationPriority = placeInBatch(chats.items.indexOf(chat));
        return await reply(chat, { evaluationPriority, temperature }, request, call);
      } catch (error) {
        call.signal.throwIfAborted();
        throw ModelError.is(error)
          ? error
          : new ModelError("bad-request", `llama.cpp failed: ${(error as Error).message}`);
      } finally {
        stopWatching();
        chats.giveBack(chat);
      }
    },
  };
}

/** Like `local`, but first makes sure that the model can run, downloading a named one unless it is already there. */
export async function prepareLocal(nameOrPath: string, options: LocalOptions & DownloadOptions = {}): Promise<Model> {
  checkKeys("prepareLocal()", options, [...ownOptionNames, ...downloadOptionNames]);
  const [model] = await prepare([nameOrPath], options);
  return model as Model;
}

/**
 * Three small models from different makers, downloaded once. They take up to 4.4 GB of disk.
 *
 * @example council().members(...(await localBench()))
 */
export async function localBench(options: BenchOptions = {}): Promise<Model[]> {
  checkKeys("localBench()", options, [...sharedOptionNames, "models", ...downloadOptionNames]);
  const { models = localModelNames, ...rest } = options;
  return prepare(models, rest);
}

async function prepare(
  namesOrPaths: readonly string[],
  { onProgress, signal, ...options }: LocalOptions & DownloadOptions,
): Promise<Model[]> {
  const models = namesOrPaths.map((each) => local(each, options));
  // Nobody should fetch gigabytes only to learn that the library, or another model's file, is missing.
  await withRuntime(() => signal?.throwIfAborted());
  const absent = new Set<PublishedModel>();
  for (const { path, published } of namesOrPaths.map((each) => locate(each, options))) {
    if (existsSync(path)) continue;
    if (!published) throw missing(path, published);
    absent.add(published);
  }
  await download([...absent], modelsFolder(options.modelsDir), { onProgress, signal });
  return models;
}

function locate(nameOrPath: string, { modelsDir }: LocalOptions): { path: string; published?: PublishedModel } {
  const published = publishedModels.find(({ name }) => name === nameOrPath.toLowerCase());
  if (published) return { path: modelPath(published, modelsFolder(modelsDir)), published };
  if (!/[\\/]|\.gguf$/i.test(nameOrPath)) {
    const names = publishedModels.map(({ name }) => name).join(", ");
    throw new Error(`No local model is named "${nameOrPath}". Give the path of a GGUF file, or one of: ${names}.`);
  }
  // No shell expands the tilde in `local:~/model.gguf`.
  return { path: /^~[\\/]/.test(nameOrPath) ? join(homedir(), nameOrPath.slice(2)) : resolve(nameOrPath) };
}

function missing(path: string, published: PublishedModel | undefined): ModelError {
  const advice = published
    ? `Download it first with \`await prepareLocal("${published.name}")\` or \`enbanc --local\`.`
    : "Check the path.";
  return new ModelError("not-found", `There is no model file at ${path}. ${advice}`);
}
