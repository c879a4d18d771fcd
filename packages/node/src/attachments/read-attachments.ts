import { realpath, stat } from "node:fs/promises";
import { relative, resolve, sep } from "node:path";
import { type Attachment, limits, SetupError } from "@enbanc/core";
import { checkKeys, messageOf } from "@enbanc/core/internal";
import { isDynamicPattern } from "globby";
import { filesMatching, ignoreRules, isWithin } from "./expand.ts";
import { maskSecrets } from "./mask-secrets.ts";
import { readFileAs, type SkipReason } from "./read-file.ts";
import type { Withheld } from "./withheld.ts";

export interface ReadOptions {
  /** What relative paths start from. By default, the process's folder. */
  cwd?: string;
  /** Nothing outside this folder is read, whether by `..`, an absolute path or a link. */
  root?: string;
  /** Whether images and PDFs are read. Otherwise they count as binary. Default: true. */
  media?: boolean;
}

export interface Attached extends Withheld {
  attachments: Attachment[];
}

const refusals: Record<Exclude<SkipReason, "ignored">, string> = {
  binary: "is binary, or text that is not UTF-8. Convert it, or leave it out.",
  "too large": "is over the limit of 20 MiB. Attach a part of it.",
  empty: "is empty. Leave it out.",
  "not a file": "is not a regular file. Save its content to one first.",
};

/**
 * Reads files, folders and globs as attachments, with credentials masked. Folders and globs skip what is ignored,
 * hidden, binary or too large. A file that is named is read even if ignored, and is an error if it cannot be.
 *
 * @example
 * const { attachments, ...withheld } = await readAttachments(["src/**", "design.pdf"]);
 * for (const line of describeWithheld(withheld)) console.error(line);
 */
export async function readAttachments(paths: readonly string[], options: ReadOptions = {}): Promise<Attached> {
  checkKeys("readAttachments()", options, ["cwd", "root", "media"]);
  const cwd = resolve(options.cwd ?? ".");
  const confine = await confinement(options.root === undefined ? undefined : resolve(cwd, options.root));
  const result: Attached = { attachments: [], masked: [], skipped: [] };
  const taken = new Set<string>();
  let bytes = 0;

  const take = async (name: string, path: string): Promise<Exclude<SkipReason, "ignored"> | undefined> => {
    if (taken.has(path)) return undefined;
    const file = await readFileAs(name, path, options.media ?? true).catch((error) => {
      throw new SetupError(`"${name}" cannot be read: ${messageOf(error)}`);
    });
    if (typeof file === "string") return file as Exclude<SkipReason, "ignored">;
    bytes += "text" in file ? Buffer.byteLength(file.text) : file.data.length;
    if (bytes > limits.attachmentBytes) {
      throw new SetupError(`With "${name}", the attachments pass the limit of 20 MiB. Attach less.`);
    }
    taken.add(path);
    if (!("text" in file)) return void result.attachments.push(file);
    const { text, count } = maskSecrets(file.text);
    if (count) result.masked.push({ name, count });
    return void result.attachments.push({ name, text });
  };
  const nameOf = (path: string): string => relative(cwd, path).split(sep).join("/");

  for (const given of paths) {
    const path = resolve(cwd, given);
    const stats = await stat(path).catch(() => undefined);
    if (stats ? !stats.isDirectory() : !isDynamicPattern(given)) {
      const real = await confine(path, given);
      if (!stats) throw new SetupError(`"${given}" does not exist. Check the path, which starts from ${cwd}.`);
      const refusal = await take(nameOf(path), real);
      if (refusal) throw new SetupError(`"${given}" ${refusals[refusal]}`);
      continue;
    }
    const [folder, glob] = stats ? [path, "**"] : await splitGlob(given, cwd);
    await confine(folder, given);
    const matches = await filesMatching(folder, glob);
    if (!matches.length) throw new SetupError(`"${given}" matches no file. Check it, from ${cwd}.`);
    const isIgnored = await ignoreRules(folder, cwd);
    let usable = 0;
    for (const match of matches) {
      const real = await confine(match, given);
      if (!isWithin(folder, match))
        throw new SetupError(`"${given}" leaves its folder inside braces. Give each path by itself.`);
      const name = nameOf(match);
      const reason = isIgnored(match) ? "ignored" : await take(name, real);
      if (!reason) usable++;
      else if (reason !== "empty") result.skipped.push({ name, reason });
    }
    if (!usable) {
      throw new SetupError(
        `"${given}" matches only ignored, binary, empty or oversized files. Name an ignored file by itself to attach it.`,
      );
    }
  }
  return result;
}

/** The deepest folder that a glob names literally, and the rest of it. A folder may be called `[id]`. */
async function splitGlob(glob: string, cwd: string): Promise<[folder: string, rest: string]> {
  const parts = glob.split("/");
  for (let depth = parts.length - 1; depth > 0; depth--) {
    const folder = resolve(cwd, `${parts.slice(0, depth).join("/")}/`);
    const stats = await stat(folder).catch(() => undefined);
    if (stats?.isDirectory()) return [folder, parts.slice(depth).join("/")];
  }
  return [cwd, glob];
}

/** Gives a path with its links resolved, or refuses it, in the same words whether or not it exists. */
async function confinement(root: string | undefined): Promise<(path: string, given: string) => Promise<string>> {
  const realRoot = root && (await realpath(root));
  const located = (path: string): Promise<string> => realpath(path).catch(() => located(resolve(path, "..")));
  return async (path, given) => {
    const real = await located(path);
    if (realRoot && !isWithin(realRoot, real))
      throw new SetupError(`"${given}" is outside ${root}, so it may not be read.`);
    return real;
  };
}
