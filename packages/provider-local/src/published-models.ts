import { homedir } from "node:os";
import { join } from "node:path";

/** A model in its maker's own GGUF repository on Hugging Face. */
export interface PublishedModel {
  name: string;
  maker: string;
  repository: string;
  file: string;
  /** The context length that it was trained for. */
  contextTokens: number;
}

/** Strongest first. All are under the Apache 2.0 licence and need no account. */
export const publishedModels: readonly PublishedModel[] = [
  {
    name: "granite-3.3-2b",
    maker: "ibm",
    repository: "ibm-granite/granite-3.3-2b-instruct-GGUF",
    file: "granite-3.3-2b-instruct-Q3_K_M.gguf",
    contextTokens: 131_072,
  },
  {
    name: "smollm2-1.7b",
    maker: "huggingface",
    repository: "HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF",
    file: "smollm2-1.7b-instruct-q4_k_m.gguf",
    contextTokens: 8192,
  },
  {
    name: "olmo-2-1b",
    maker: "allenai",
    repository: "allenai/OLMo-2-0425-1B-Instruct-GGUF",
    file: "OLMo-2-0425-1B-Instruct-Q4_K_M.gguf",
    contextTokens: 4096,
  },
];

/** The names that `local` takes in place of a path. */
export const localModelNames: readonly string[] = publishedModels.map(({ name }) => name);

/** Where downloaded models are kept: the option, else `ENBANC_MODELS_DIR`, else the user's cache folder. */
export function modelsFolder(modelsDir: string | undefined): string {
  return modelsDir || process.env.ENBANC_MODELS_DIR || join(cacheFolder(), "enbanc", "models");
}

function cacheFolder(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches");
  if (process.platform === "win32") return process.env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
  return process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
}
