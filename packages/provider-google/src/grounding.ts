import { type Exchange, indexAtByte } from "@enbanc/provider-kit";
import type { GroundingChunk, GroundingMetadata, GroundingSupport, Part, Segment } from "@google/genai";

/** Collects what a stream says of Google's search, and places its citations in the reply's text. */
export class Grounding {
  readonly #chunks: GroundingChunk[] = [];
  readonly #supports: GroundingSupport[] = [];
  readonly #queries = new Set<string>();
  /** Where each part of the whole reply starts in its text. Undefined for a thought or a call. */
  readonly #starts: (number | undefined)[] = [];
  #lastKind?: string;
  #length = 0;

  /** Each distinct query is billed. */
  get searches(): number {
    return this.#queries.size;
  }

  /** Takes one event. Its first part continues the last event's if both are text, or both are thoughts. */
  add(parts: Part[], metadata: GroundingMetadata | undefined): void {
    for (const [index, { text, thought }] of parts.entries()) {
      const kind = text === undefined ? undefined : thought ? "thought" : "text";
      if (index > 0 || !kind || kind !== this.#lastKind) this.#starts.push(kind === "text" ? this.#length : undefined);
      if (kind === "text") this.#length += text?.length ?? 0;
      this.#lastKind = kind;
    }
    this.#chunks.push(...(metadata?.groundingChunks ?? []));
    this.#supports.push(...(metadata?.groundingSupports ?? []));
    for (const query of metadata?.webSearchQueries ?? []) if (query) this.#queries.add(query);
  }

  cite(reply: Exchange): void {
    const cite = (chunk: GroundingChunk | undefined, end?: number): void =>
      reply.cite({ url: chunk?.web?.uri, title: chunk?.web?.title, end });
    for (const chunk of this.#chunks) cite(chunk);
    for (const { segment = {}, groundingChunkIndices = [] } of this.#supports) {
      const end = this.#endOf(segment, reply.text);
      if (end) for (const index of groundingChunkIndices) cite(this.#chunks[index], end);
    }
  }

  /** A segment counts bytes within one part. A stream does not mark where parts begin, so its words are checked too. */
  #endOf({ partIndex = 0, endIndex = 0, text: words = "" }: Segment, text: string): number | undefined {
    const start = this.#starts[partIndex] ?? 0;
    const end = start + indexAtByte(text.slice(start), endIndex);
    if (text.endsWith(words, end)) return end;
    return text.includes(words) ? text.indexOf(words) + words.length : undefined;
  }
}
