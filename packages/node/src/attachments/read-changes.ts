import { realpath } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { limits, SetupError } from "@enbanc/core";
import { checkKeys } from "@enbanc/core/internal";
import { type PolicyOptions, reviewPolicy } from "@enbanc/protocols";
import { repositoryRoot } from "./git.ts";
import { maskSecrets } from "./mask-secrets.ts";
import { literally, type Patch, trackedPatches, untrackedPatches } from "./patches.ts";
import { endsOf, lastCommit } from "./revisions.ts";
import type { Withheld } from "./withheld.ts";

export interface ChangeOptions {
  /** Any folder of the repository. By default, the process's. */
  cwd?: string;
  /** `REF` for the commits that HEAD has and it lacks, or a range `A..B`. Without it, all that is not yet committed. */
  base?: string;
  /** Only the changes to these files and folders. */
  paths?: readonly string[];
  /** The review policy, whose rules say which binary files must not go unread. */
  policy?: PolicyOptions;
}

export interface Changes extends Withheld {
  /** The top of the repository, from which every path starts. */
  root: string;
  /** Empty if nothing that can be read has changed. */
  diff: string;
  /** Every changed file, the skipped ones too. */
  files: string[];
  /** The skipped files without which a review must not pass. Give them to it beside the diff. */
  unread: string[];
  /** With `base`, the hash of the commit at which the diff ends. */
  commit?: string;
}

/**
 * Reads a repository's changes as one diff, with credentials masked and ignored and binary files left out.
 *
 * @example
 * const { diff, unread } = await readChanges({ base: "origin/main" });
 */
export async function readChanges(options: ChangeOptions = {}): Promise<Changes> {
  checkKeys("readChanges()", options, ["cwd", "base", "paths", "policy"]);
  const { cwd = ".", base, paths = [], policy } = options;
  const folder = await realpath(cwd);
  const root = await repositoryRoot(folder);
  if (!root)
    throw new SetupError(`${folder} is not in a git repository, so it has no changes. Name the files instead.`);
  const pathspecs = paths.map((path) => literally(relative(root, resolve(folder, path)) || "."));
  const ends = base === undefined ? undefined : await endsOf(root, base);
  const patches = ends ? await trackedPatches(root, ends, pathspecs) : uncommitted(root, pathspecs);

  const changes: Omit<Changes, "unread"> = { root, diff: "", files: [], masked: [], skipped: [] };
  let bytes = 0;
  for await (const patch of patches) {
    const { name } = patch;
    changes.files.push(name);
    if ("reason" in patch) {
      changes.skipped.push(patch);
      continue;
    }
    bytes += Buffer.byteLength(patch.text);
    if (bytes > limits.attachmentBytes)
      throw new SetupError(`With "${name}", the diff passes the limit of 20 MiB. Review less at a time.`);
    const { text, count } = maskSecrets(patch.text.replaceAll("\r\n", "\n"));
    if (count) changes.masked.push({ name, count });
    changes.diff += text;
  }
  return { ...changes, unread: unreadOf(changes, policy), ...(ends && { commit: ends[1] }) };
}

/**
 * The skipped files that stop a review from passing: all of them if the diff is empty, and otherwise any that is
 * ignored, too large or named by a policy rule.
 */
function unreadOf({ diff, skipped }: Pick<Changes, "diff" | "skipped">, policy?: PolicyOptions): string[] {
  const isNamed = (name: string): boolean => reviewPolicy({ files: [name] }, { ...policy, size: false }).due;
  return skipped
    .filter(({ name, reason }) => !diff || reason === "ignored" || reason === "too large" || isNamed(name))
    .map(({ name }) => name);
}

async function* uncommitted(root: string, pathspecs: string[]): AsyncGenerator<Patch> {
  const last = await lastCommit(root);
  const onDisk = await trackedPatches(root, [last], pathspecs);
  yield* onDisk;
  // What was staged and then undone on disk would still be committed.
  const seen = new Set(onDisk.map(({ name }) => name));
  yield* (await trackedPatches(root, ["--cached", last], pathspecs)).filter(({ name }) => !seen.has(name));
  yield* untrackedPatches(root, pathspecs);
}
