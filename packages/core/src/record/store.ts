import { SetupError } from "../base/errors.ts";
import { Lines } from "./lines.ts";
import { parseJournal, type RunRecord } from "./record.ts";

/** Where journals are kept: lists of lines, by run id. */
export interface Store {
  /** Adds lines to a journal, creating it if need be. Resolves once they would survive a crash of the process. */
  append(id: string, lines: readonly string[]): Promise<void>;
  /** A journal's whole lines, or undefined if there is no such run. */
  read(id: string): Promise<readonly string[] | undefined>;
  list(): Promise<string[]>;
  /** Locks a run for one writer, or rejects if another has the lock. Resolves to a function that unlocks it. */
  lock?(id: string): Promise<() => Promise<void>>;
}

/** Keeps journals in memory for as long as the store itself is kept. */
export function memoryStore(): Store {
  const journals = new Map<string, string[]>();
  const locked = new Set<string>();
  return {
    async append(id, lines) {
      const journal = journals.get(id) ?? [];
      journals.set(id, journal);
      journal.push(...lines);
    },
    read: async (id) => journals.get(id)?.slice(),
    list: async () => [...journals.keys()],
    async lock(id) {
      if (locked.has(id)) throw new Error(`The run "${id}" is already in progress.`);
      locked.add(id);
      return async () => void locked.delete(id);
    },
  };
}

export function noSuchRun(id: string): SetupError {
  return new SetupError(`The store has no run "${id}".`);
}

async function linesOf(store: Store, id: string): Promise<readonly string[]> {
  const lines = await store.read(id);
  if (!lines?.length) throw noSuchRun(id);
  return lines;
}

/** Reads a stored run without executing any of it. */
export async function readRun(store: Store, id: string): Promise<RunRecord> {
  return parseJournal(await linesOf(store, id));
}

/** Adds a note to a run that is not in progress, such as an override or the answer that proved right. */
export async function annotate(store: Store, id: string, name: string, data: unknown): Promise<void> {
  await linesOf(store, id);
  await withLock(store, id, async () => {
    const lines = new Lines();
    lines.decode(await linesOf(store, id));
    await store.append(id, [lines.encode({ type: "note", at: Date.now(), name, data })]);
  });
}

/** Does some work while holding a run's lock, if the store has locks. */
export async function withLock<Value>(store: Store, id: string, work: () => Promise<Value>): Promise<Value> {
  const unlock = await store.lock?.(id);
  try {
    return await work();
  } finally {
    await unlock?.();
  }
}
