import { realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { git, gitFields } from "../attachments/git.ts";
import { readFileAs, type SkipReason } from "../attachments/read-file.ts";

/** The files under a root that a model may see. */
export interface FileTree {
  /** From the root, with forward slashes, in order. */
  paths: string[];
  /** The text of one of `paths`, not yet masked, or why there is none. */
  read(path: string): Promise<{ text: string } | SkipReason>;
  /** The paths that may hold some words, in any letter case. */
  candidates(words: string): Promise<string[]>;
}

export const mostFileBytes = 2 ** 20;

/** The files on disk. `root` is a real path. */
export async function workingTree(root: string): Promise<FileTree> {
  const { isWithheld, unignored } = await import("@enbanc/provider-agent-cli/internal");
  const paths = (await unignored(root)).filter((path) => !isWithheld(path)).sort();
  return {
    paths,
    candidates: async () => paths,
    async read(path) {
      const full = join(root, path);
      // A link, or a file reached through one, may be outside the root or ignored.
      const real = await realpath(full).catch(() => undefined);
      if (real?.normalize() !== full.normalize()) return "not a file";
      if ((await stat(real)).size > mostFileBytes) return "too large";
      const file = await readFileAs(path, real, false);
      return typeof file === "string" || "text" in file ? file : "binary";
    },
  };
}

/** The files under `root` as they are in a commit, given by its hash. */
export async function committedTree(root: string, commit: string): Promise<FileTree> {
  const { isWithheld } = await import("@enbanc/provider-agent-cli/internal");
  const blobs = new Map<string, { hash: string; size: number }>();
  for (const row of await gitFields(root, ["ls-tree", "-r", "-l", "-z", commit])) {
    // Links and submodules have other modes.
    const [, hash = "", size, path] = /^100\d{3} blob (\w+) +(\d+)\t(.*)$/s.exec(row) ?? [];
    if (path && !isWithheld(path)) blobs.set(path, { hash, size: Number(size) });
  }
  const listed = [...blobs.keys()].map((path) => `./${path}`);
  const ignored = new Set(await gitFields(root, ["check-ignore", "--no-index", "-z", "--stdin"], listed));
  const paths = [...blobs.keys()].filter((path) => !ignored.has(`./${path}`)).sort();
  return {
    paths,
    async candidates(words) {
      const search = ["grep", "--no-full-name", "--no-color", "-l", "-z", "-i", "-F", "-e", words, commit, "--"];
      const found = new Set(await gitFields(root, search));
      return paths.filter((path) => found.has(`${commit}:${path}`));
    },
    async read(path) {
      const { hash = "", size = 0 } = blobs.get(path) ?? {};
      if (!size) return "empty";
      if (size > mostFileBytes) return "too large";
      const text = await git(root, ["cat-file", "blob", hash]);
      return text.includes("\0") ? "binary" : { text: text.replaceAll("\r\n", "\n") };
    },
  };
}
