import { existsSync } from "node:fs";
import { type FileHandle, mkdir, open, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { SetupError, type Store } from "@enbanc/core";
import { codeOf, explained } from "./disk-errors.ts";
import { acquireLock, type RunLock } from "./run-lock.ts";

/** A store that keeps each run in a folder of its own. */
export interface FileStore extends Required<Store> {
  /** The absolute path of the folder that holds the runs. */
  readonly dir: string;
  /** The folder of a run, whether or not it exists yet. */
  folder(id: string): string;
  /** Every run with the time when its journal was last written, the latest first. */
  recent(): Promise<{ id: string; at: number }[]>;
  /** Deletes a run and its reports. It rejects if the run is in progress. */
  remove(id: string): Promise<void>;
}

export const journalFile = "journal.jsonl";

const safeId = /^\w(?:[\w.-]{0,126}[\w-])?$/;
const newline = 0x0a;

/**
 * Keeps each run's journal in `<dir>/<id>/journal.jsonl`. Only the owner can read a run's folder, and git ignores it.
 *
 * @example council().members(a, b, c).store(fileStore(".enbanc/runs"))
 */
export function fileStore(dir: string): FileStore {
  const root = resolve(dir);
  const locks = new Map<string, RunLock>();
  const folder = (id: string): string => join(root, checked(id));
  const journal = (id: string): string => join(folder(id), journalFile);

  async function lock(id: string): Promise<() => Promise<void>> {
    const runLock = await explained("write to", root, () => acquireLock(join(root, ".locks"), checked(id)));
    locks.set(id, runLock);
    return async () => {
      if (locks.get(id) === runLock) locks.delete(id);
      await runLock.release();
    };
  }

  async function list(): Promise<string[]> {
    const names = await explained("read", root, () => readdir(root).catch(ifMissing([])));
    return names.filter((name) => safeId.test(name) && existsSync(journal(name))).sort();
  }

  return {
    dir: root,
    folder,
    lock,
    append: async (id, lines) =>
      explained("write to", journal(id), async () => {
        locks.get(id)?.confirm();
        if (!existsSync(journal(id))) await makeFolder(folder(id));
        const file = await open(journal(id), "a+", 0o600);
        try {
          await dropTornLine(file, journal(id));
          await file.appendFile(lines.map((line) => `${line}\n`).join(""));
        } finally {
          await file.close();
        }
      }),
    read: async (id) =>
      explained("read", journal(id), async () => {
        const text = await readFile(journal(id), "utf8").catch(ifMissing(undefined));
        return text?.split("\n").slice(0, -1);
      }),
    list,
    async recent() {
      const timed = async (id: string): Promise<{ id: string; at: number }> => ({
        id,
        at: (await stat(journal(id))).mtimeMs,
      });
      return (await Promise.all((await list()).reverse().map(timed))).sort((a, b) => b.at - a.at);
    },
    async remove(id) {
      // A folder with no journal is not a run, so leave it.
      if (!existsSync(journal(id))) return;
      const unlock = await lock(id);
      await explained("delete", folder(id), () => rm(folder(id), { recursive: true, force: true })).finally(unlock);
    },
  };
}

function checked(id: string): string {
  if (typeof id === "string" && safeId.test(id)) return id;
  throw new SetupError(
    `${JSON.stringify(id)} cannot be a run id. Use up to 128 letters, digits, "_", "-" and ".", starting with a letter or digit.`,
  );
}

/**
 * Each run's folder has its own .gitignore, so a store inside a folder of the user's own hides nothing else from git.
 */
async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).some((name) => name !== ".gitignore" && name !== journalFile)) {
    throw new SetupError(`${folder} exists and is not a run. Use another id, or another folder for runs.`);
  }
  await writeFile(join(folder, ".gitignore"), "*\n", { mode: 0o600 });
}

async function dropTornLine(file: FileHandle, path: string): Promise<void> {
  const { size } = await file.stat();
  if (size === 0 || (await file.read(Buffer.alloc(1), 0, 1, size - 1)).buffer[0] === newline) return;
  // Windows cannot truncate through a handle that appends.
  const torn = await open(path, "r+");
  await torn.truncate((await torn.readFile()).lastIndexOf(newline) + 1).finally(() => torn.close());
}

function ifMissing<Value>(value: Value): (error: unknown) => Value {
  return (error) => {
    if (codeOf(error) === "ENOENT") return value;
    throw error;
  };
}
