import { charactersPerToken } from "./world.ts";

/** What a vendor's cache makes of one request. */
export interface CacheOptions {
  /** Everything besides the model and the text that an entry is found by, such as the schema and the effort. */
  settings: string;
  /** The length of the prefix that is marked for caching, or all of it where caching is automatic. */
  marked: number;
  /** Whether an entry serves any prefix of itself, and not only the whole. */
  automatic: boolean;
  minimumTokens: number;
  lifetimeMs: number;
  /** Whether writing costs more than plain input. */
  premium: boolean;
}

interface Entry {
  key: string;
  text: string;
  usedAt: number;
}

/** Automatic caches match in blocks of this many tokens. */
const blockTokens = 128;

/** One account's prompt caches. An entry can be read only once the reply that writes it has begun. */
export class PromptCache {
  readonly #entries: Entry[] = [];

  /** The tokens read and written, and the function to call when the reply begins. */
  open(
    model: string,
    text: string,
    terms: CacheOptions,
    now: number,
  ): { read: number; written: number; begin(at: number): void } {
    const key = `${model} ${terms.settings}`;
    const marked = text.slice(0, terms.marked);
    const tokens = (characters: number): number => Math.floor(characters / charactersPerToken);
    let read = 0;
    for (const entry of this.#entries) {
      if (entry.key !== key || now - entry.usedAt > terms.lifetimeMs) continue;
      const shared = terms.automatic
        ? sharedBlocks(entry.text, marked)
        : entry.text === marked
          ? tokens(marked.length)
          : 0;
      if (shared < terms.minimumTokens) continue;
      entry.usedAt = now;
      read = Math.max(read, shared);
    }
    const isKept = tokens(marked.length) >= terms.minimumTokens;
    return {
      read,
      written: isKept && terms.premium ? tokens(marked.length) - read : 0,
      begin: (at) => void (isKept && this.#entries.push({ key, text: marked, usedAt: at })),
    };
  }
}

function sharedBlocks(a: string, b: string): number {
  const block = blockTokens * charactersPerToken;
  let end = block;
  while (end <= a.length && a.slice(end - block, end) === b.slice(end - block, end)) end += block;
  return (end - block) / charactersPerToken;
}
