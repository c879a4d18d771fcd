import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { messageOf, SetupError } from "@enbanc/core";
import { checkConfig } from "./check-config.ts";
import { type Config, type CouncilSettings, isBuilder } from "./settings.ts";

export interface LoadedConfig extends Config {
  /** The absolute path that it came from, if there was a file. */
  file?: string;
}

const names = ["ts", "mts", "js", "mjs", "json"].map((extension) => `enbanc.config.${extension}`);

/** Reads and checks `file`, or else the config file in `cwd`. With neither, the config is empty. */
export async function loadConfig({ file, cwd = "." }: { file?: string; cwd?: string } = {}): Promise<LoadedConfig> {
  const found = (file === undefined ? names : [file]).map((name) => resolve(cwd, name)).filter(existsSync);
  const [path] = found;
  if (found.length > 1) throw new SetupError(`There are two config files, ${path} and ${found[1]}. Remove one.`);
  if (!path && file !== undefined) throw new SetupError(`The config file ${resolve(cwd, file)} does not exist.`);
  if (!path) return {};

  const value = await (/\.json$/i.test(path) ? readJson(path) : importDefault(path)).catch((cause) => {
    throw new SetupError(`${path} could not be read: ${messageOf(cause)}`, { cause });
  });
  const { councils, ...shared } = checkConfig(value, path);
  const anchored = (settings: CouncilSettings): CouncilSettings =>
    settings.runsDir ? { ...settings, runsDir: resolve(dirname(path), settings.runsDir) } : settings;
  const named = Object.entries(councils ?? {}).map(([name, own]) => [name, isBuilder(own) ? own : anchored(own)]);
  return { ...anchored(shared), ...(councils && { councils: Object.fromEntries(named) }), file: path };
}

async function readJson(path: string): Promise<unknown> {
  return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)));
}

async function importDefault(path: string): Promise<unknown> {
  const { createJiti } = await import("jiti");
  const jiti = createJiti(import.meta.url, { fsCache: false, moduleCache: false, interopDefault: false });
  const exported = await jiti.import<{ default?: unknown }>(path);
  if (!exported.default) throw new Error("it has no default export. End it with export default defineConfig({ … }).");
  return exported.default;
}
