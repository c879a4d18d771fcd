import { lstat } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "@enbanc/core";
import { git, gitFields, TooMuchOutput } from "./git.ts";
import { readFileAs, type SkipReason } from "./read-file.ts";

/** One file's part of a diff, or why it has none. */
export type Patch = { name: string; text: string } | { name: string; reason: SkipReason };

/** Whatever the user's settings say, git runs no other program and prints the plain form. */
const diff = [
  "diff",
  "--no-ext-diff",
  "--no-textconv",
  "--no-color",
  "--no-relative",
  "--find-renames",
  "--submodule=short",
  "--ignore-submodules=dirty",
  "--src-prefix=a/",
  "--dst-prefix=b/",
];
const context = "--unified=10";

export const literally = (path: string): string => `:(literal)${path}`;

/** The changes to tracked files between `revisions`, as git diff takes them. */
export async function trackedPatches(root: string, revisions: string[], pathspecs: string[]): Promise<Patch[]> {
  const counts = await git(root, [...diff, "--numstat", "-z", ...revisions, "--", ...pathspecs]);
  const files = [...counts.matchAll(/([\d-]+)\t([\d-]+)\t(?:\0([^\0]+)\0)?([^\0]+)\0/g)].map(
    ([, added, removed, was, name = ""]) => ({
      name,
      was: was ?? name,
      isBinary: added === "-",
      lines: Number(added) + Number(removed) || 0,
    }),
  );
  if (!files.length) return [];
  const paths = files.flatMap(({ name, was }) => [`./${name}`, `./${was}`]);
  const ignored = new Set(await gitFields(root, ["check-ignore", "--no-index", "-z", "--stdin"], paths));
  const attributes = await gitFields(
    root,
    ["check-attr", "-z", "--stdin", "diff"],
    files.map(({ name }) => name),
  );

  const whole = await git(root, [...diff, context, ...revisions, "--", ...pathspecs]).catch((error) => {
    if (!(error instanceof TooMuchOutput)) throw error;
    const [largest] = files.toSorted((a, b) => b.lines - a.lines);
    throw new SetupError(
      `The diff passes the limit of 20 MiB. Its longest file is "${largest?.name}". Review less at a time.`,
    );
  });
  // A file that became a link has two sections under one header.
  const sections = whole.split(/(?<=\n)(?=diff --git )/).reduce((all: string[], section) => {
    const isSame = all.at(-1)?.startsWith(section.slice(0, section.indexOf("\n") + 1));
    all.push(isSame ? all.pop() + section : section);
    return all;
  }, []);
  if (sections.length !== files.length) {
    throw new SetupError(
      "The files changed while they were being read, or a merge is unfinished. Try again once they are settled.",
    );
  }

  const patches: Patch[] = [];
  for (const [index, { name, was, isBinary }] of files.entries()) {
    if (ignored.has(`./${name}`) || ignored.has(`./${was}`)) patches.push({ name, reason: "ignored" });
    else if (!isBinary) patches.push({ name, text: sections[index] ?? "" });
    else if (attributes[index * 3 + 2] !== "unset") patches.push({ name, reason: "binary" });
    else patches.push(await despiteAttributes(root, revisions, name));
  }
  return patches;
}

/** Reads a file that .gitattributes marks as binary, in case it is text that the review should see. */
async function despiteAttributes(root: string, revisions: string[], name: string): Promise<Patch> {
  try {
    const text = await git(root, [...diff, context, "--text", ...revisions, "--", literally(name)]);
    return text.includes("\0") ? { name, reason: "binary" } : { name, text };
  } catch (error) {
    if (error instanceof TooMuchOutput) return { name, reason: "too large" };
    throw error;
  }
}

/** Each file that git neither tracks nor ignores, as a patch that adds it. Links are not followed. */
export async function* untrackedPatches(root: string, pathspecs: string[]): AsyncGenerator<Patch> {
  for (const name of await gitFields(root, ["ls-files", "-z", "--others", "--exclude-standard", "--", ...pathspecs])) {
    const path = join(root, name);
    const file = (await lstat(path)).isFile() ? await readFileAs(name, path, false) : "not a file";
    if (file === "empty") continue;
    if (typeof file === "string") yield { name, reason: file };
    else if ("text" in file) {
      const lines = file.text.replace(/\n$/, "").split("\n");
      const [before, after] = [quoted(`a/${name}`), quoted(`b/${name}`)];
      const header = `diff --git ${before} ${after}\nnew file\n--- /dev/null\n+++ ${after}\n@@ -0,0 +1,${lines.length} @@\n`;
      yield { name, text: `${header}+${lines.join("\n+")}\n` };
    }
  }
}

/** As git writes a name that holds a quote, a backslash or a control character. */
function quoted(name: string): string {
  const octal = (odd: string): string =>
    [...Buffer.from(odd)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  const escaped = name.replace(/["\\\p{Cc}]/gu, octal);
  return escaped === name ? name : `"${escaped}"`;
}
