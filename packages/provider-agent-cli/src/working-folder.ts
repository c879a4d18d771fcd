import { rmSync } from "node:fs";
import { mkdir, mkdtemp, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type GenerateOptions, ModelError, maskCredentials } from "@enbanc/provider-kit";
import { atExit } from "./at-exit.ts";

import { repositoryFiles } from "./repository-files.ts";

export interface FolderContents {
  repository?: string;
  mask?: (text: string, path: string) => Promise<string>;
  /** The program's own files, by path from the folder. One may lie beside it, as `../name`. */
  files: Record<string, string>;
}

interface Folder {
  path: string;
  /** Changes when any copied file does. */
  version: string;
  users: number;
  idle?: NodeJS.Timeout;
  remove: () => Promise<void>;
}

/** Long enough for a seat's next call, which waits for the other seats. */
const keepCopyMs = 300_000;

type Call = Pick<GenerateOptions, "signal" | "onProgress">;

export type UseFolder = <T>(call: Call, work: (path: string) => Promise<T>) => Promise<T>;

/**
 * Gives one model's calls a private folder. They share a copy of the repository for as long as the original is
 * unchanged. It is removed when it is outdated or idle, or when the process ends.
 */
export function workingFolder(contents: FolderContents): UseFolder {
  let current: Folder | undefined;
  let lastTurn: Promise<unknown> = Promise.resolve();

  async function acquire(call: Call): Promise<Folder> {
    const root = contents.repository === undefined ? undefined : await realpath(contents.repository);
    const files = root === undefined ? [] : await repositoryFiles(root);
    const version = JSON.stringify(files);
    if (current?.version !== version) {
      if (current?.users === 0) await retire(current);
      const paths = files.map(({ path }) => path);
      current = { ...(await create(contents, paths, call)), version, users: 0 };
    }
    clearTimeout(current.idle);
    current.users++;
    return current;
  }

  async function retire(folder: Folder): Promise<void> {
    clearTimeout(folder.idle);
    if (current === folder) current = undefined;
    await folder.remove();
  }

  return async (call, work) => {
    const turn = lastTurn.then(() => acquire(call));
    lastTurn = turn.catch(() => {});
    const folder = await turn.catch((error: Error) => {
      call.signal.throwIfAborted();
      const what = contents.repository === undefined ? "make a folder" : `copy ${contents.repository}`;
      throw new ModelError("bad-request", `Could not ${what} for the agent: ${error.message}.`);
    });
    try {
      return await work(folder.path);
    } finally {
      if (--folder.users === 0) {
        if (folder !== current || contents.repository === undefined) await retire(folder);
        else folder.idle = setTimeout(() => retire(folder), keepCopyMs).unref();
      }
    }
  };
}

async function create(
  { repository = "", mask, files }: FolderContents,
  paths: string[],
  { signal, onProgress }: Call,
): Promise<Pick<Folder, "path" | "remove">> {
  const scratch = await mkdtemp(join(await realpath(tmpdir()), "enbanc-agent-"));
  const everything = { recursive: true, force: true, maxRetries: 3 };
  const cancel = atExit(() => rmSync(scratch, everything), ["rm", "-rf", "--", scratch]);
  // A removal that fails is tried again at exit, and does not fail the call.
  const remove = (): Promise<void> => rm(scratch, everything).then(cancel, () => {});
  const folder = join(scratch, "workspace");
  // Nothing is written executable, so that a relative entry in PATH finds no program here.
  const write = async (path: string, text: string): Promise<void> => {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text, { mode: 0o600 });
  };
  try {
    await mkdir(folder);
    for (const path of paths) {
      signal.throwIfAborted();
      onProgress();
      const text = await readFile(join(repository, path), "utf8");
      // A binary file cannot be masked.
      if (!text.includes("\0"))
        await write(path, maskCredentials(mask ? await mask(text, path) : text, process.env).text);
    }
    for (const [path, text] of Object.entries(files)) await write(path, text);
    return { path: folder, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}
