import { realpath } from "node:fs/promises";
import { relative, resolve, sep } from "node:path";
import { describeWithheld, readAttachments, readChanges, repositoryRoot, type Withheld } from "@enbanc/node";
import type { Change, PolicyOptions, ReviewInput } from "@enbanc/protocols";
import type { Io } from "../io.ts";
import { say } from "../output.ts";
import { readStdin } from "../task.ts";
import type { ReviewFlags } from "./flags.ts";

export interface Material extends Withheld {
  /** Undefined if nothing has changed. */
  input?: ReviewInput;
  change: Change;
  repository?: string;
  /** The commit at which the diff ends, unless it ends at the files on disk. */
  commit?: string;
}

/** What the arguments put under review, with a line on stderr for whatever was masked or skipped. */
export async function materialFrom(
  paths: readonly string[],
  flags: ReviewFlags,
  io: Io,
  policy?: PolicyOptions,
): Promise<Material> {
  const material = await read(paths, flags, io, policy);
  say(io.stderr, ...describeWithheld(material));
  return material;
}

async function read(
  paths: readonly string[],
  { base, focus: question }: ReviewFlags,
  io: Io,
  policy?: PolicyOptions,
): Promise<Material> {
  if (base !== undefined || !paths.length) {
    const { root, diff, files, unread, masked, skipped, commit } = await readChanges({
      cwd: io.cwd,
      base,
      paths,
      policy,
    });
    const input = files.length ? { diff, unread, question } : undefined;
    return { input, change: { diff, files }, repository: root, commit, masked, skipped };
  }
  const cwd = await realpath(io.cwd);
  const repository = await repositoryRoot(cwd);
  const diff = paths.includes("-") ? await readStdin(io) : undefined;
  const named = paths.filter((path) => path !== "-");
  const { attachments, masked, skipped } = await readAttachments(named, { cwd, media: false });
  // As in a diff, paths start from the top of the repository, where code scanning looks for them.
  const fromTop = (name: string): string =>
    relative(repository ?? cwd, resolve(cwd, name))
      .split(sep)
      .join("/");
  const files = attachments.map((file) => ({ ...file, name: fromTop(file.name) }));
  const change = { diff, files: files.map(({ name }) => name) };
  return { input: { diff, files, question }, change, repository, masked, skipped };
}
