import { type Model, SetupError } from "@enbanc/core";
import { checkKeys, messageOf, suggestion } from "@enbanc/core/internal";
import { baseURLVariables, hosts, type ModelOptions, modelOptionNames } from "@enbanc/provider-kit";
import type { DownloadOptions } from "@enbanc/provider-local";
import { maskSecrets } from "../attachments/index.ts";
import { movedBaseURL } from "./model-servers.ts";
import { keyVariableOf } from "./roster.ts";
import { misspellingWarning, parseSpec, type Spec } from "./spec.ts";
import { withVariables } from "./variables.ts";

/** The options that may go with a model's spec. In `headers`, `${NAME}` stands for an environment variable. */
export type ModelSettings = Omit<ModelOptions, "apiKey" | "baseURL">;

const settingNames = modelOptionNames.filter((name) => name !== "apiKey" && name !== "baseURL");

const httpSettings = ["headers", "fetch", "body", "serviceTier"] as const;

export interface LoadOptions {
  /** Only describes the model: no key is required, and nothing is downloaded. */
  dryRun?: boolean;
  /** Reports the download of a local model. */
  onDownload?: DownloadOptions["onProgress"];
  /** A folder of which command-line agents may read a filtered copy, where they can be confined to one. */
  repository?: string;
  /** Called with each warning about a model, such as that its name looks mistyped. */
  onNote?: (note: string) => void;
  signal?: AbortSignal;
}

/**
 * The model that a spec names. Only its own provider is loaded. A key goes to a URL only if the spec names its variable.
 *
 * @example await loadModel("qwen3@https://llm.example.com/v1#EXAMPLE_API_KEY")
 */
export async function loadModel(
  spec: string,
  modelSettings: ModelSettings = {},
  options: LoadOptions = {},
): Promise<Model> {
  checkKeys("The second argument of loadModel()", modelSettings, settingNames);
  checkKeys("The third argument of loadModel()", options, ["dryRun", "onDownload", "repository", "onNote", "signal"]);
  const parsed = parseSpec(spec);
  if (!options.dryRun) requireKey(parsed);
  const isOverHttp = parsed.kind === "hosted" || parsed.kind === "url";
  const unusable = !isOverHttp && httpSettings.find((name) => modelSettings[name] !== undefined);
  if (unusable) throw new SetupError(`"${unusable}" is only for a model that is called over HTTP, and not ${spec}.`);
  const { headers } = modelSettings;
  const filled = headers && !options.dryRun && { headers: withVariables(headers, `A header of ${parsed.model}`) };
  return provide(parsed, { ...modelSettings, ...filled }, options).catch((error) => failSetup(error, options));
}

/** Fetches the local models among some specs together, so that their whole size is known before the first byte. */
export async function downloadLocal(specs: readonly string[], options: LoadOptions): Promise<void> {
  const models = specs.map(parseSpec).flatMap(({ kind, model }) => (kind === "local" ? [model] : []));
  if (options.dryRun || !models.length) return;
  const { localBench } = await import("@enbanc/provider-local");
  const { onDownload: onProgress, signal } = options;
  await localBench({ models, onProgress, signal }).catch((error) => failSetup(error, options));
}

function failSetup(error: unknown, { signal }: LoadOptions): never {
  signal?.throwIfAborted();
  throw error instanceof SetupError ? error : new SetupError(messageOf(error), { cause: error });
}

function requireKey(spec: Spec): void {
  if (spec.kind === "url" && spec.keyVariable && !process.env[spec.keyVariable]?.trim()) {
    throw new SetupError(`${spec.model} at ${spec.url.host} needs a key. Set ${spec.keyVariable}.`);
  }
  if (spec.kind === "hosted" && hosts[spec.host].keys.length && !keyVariableOf(spec.host)) {
    throw new SetupError(`${spec.host}:${spec.model} needs a key. Set ${hosts[spec.host].keys.join(" or ")}.`);
  }
}

async function provide(spec: Spec, modelSettings: ModelSettings, options: LoadOptions): Promise<Model> {
  const { model } = spec;
  const { dryRun, onDownload, onNote, signal } = options;
  switch (spec.kind) {
    case "url": {
      const { openaiCompatible } = await import("@enbanc/provider-openai");
      const apiKey = spec.keyVariable && process.env[spec.keyVariable];
      return openaiCompatible(model, { ...modelSettings, baseURL: spec.url.href, apiKey });
    }
    case "local": {
      const { local, prepareLocal } = await import("@enbanc/provider-local");
      const { maker, small, limits, concurrency } = modelSettings;
      const own = { maker, small, contextTokens: limits?.contextTokens, parallel: concurrency };
      return dryRun ? local(model, own) : prepareLocal(model, { ...own, onProgress: onDownload, signal });
    }
    case "cli": {
      const { agentCli, agentNames, readsRepository } = await import("@enbanc/provider-agent-cli");
      const [, typed = "", own] = model.match(/^([^:]*)(?::(.+))?$/) ?? [];
      const agent = agentNames.find((name) => name === typed.toLowerCase());
      if (!agent) throw new SetupError(`There is no agent "${typed}". ${suggestion(typed, agentNames)}`);
      const repository = readsRepository(agent) ? options.repository : undefined;
      if (repository !== options.repository) {
        onNote?.(`cli:${agent} cannot be confined to a copy of the repository, so it reads only what it is sent.`);
      }
      const mask = async (text: string): Promise<string> => maskSecrets(text).text;
      return agentCli(agent, {
        model: own,
        repository,
        mask,
        price: modelSettings.price,
        concurrency: modelSettings.concurrency,
      });
    }
    case "hosted": {
      const warning = misspellingWarning(spec);
      if (warning) onNote?.(warning);
      // Passed explicitly, so that the model's `host` says where its calls really go.
      const own = { ...modelSettings, baseURL: process.env[baseURLVariables[spec.host] ?? ""]?.trim() || undefined };
      if (spec.host === "anthropic") return (await import("@enbanc/provider-anthropic")).anthropic(model, own);
      if (spec.host === "google") return (await import("@enbanc/provider-google")).google(model, own);
      const { openai, compatibleModel, compatibleHosts } = await import("@enbanc/provider-openai");
      if (spec.host === "openai") return openai(model, own);
      const baseURL = movedBaseURL(spec.host, compatibleHosts[spec.host].baseURL);
      return compatibleModel(spec.host, model, { ...modelSettings, baseURL });
    }
  }
}
