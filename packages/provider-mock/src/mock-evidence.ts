import type { Citation, ModelRequest, ToolCall } from "@enbanc/core";
import { citationsIn } from "@enbanc/core/internal";

export interface MockCall {
  tool: string;
  /** Its arguments. A string is sent word for word, so it can be malformed JSON. */
  input?: unknown;
}

/** A citation of the source with this `id`, by default the first retrieved, after any `quote`. Or a link to `url`. */
export type MockCitation = { id?: string; quote?: string } | { url: string };

export interface EvidenceOptions {
  /** The tools that it calls before each reply that may use tools. A function is asked at every turn, until it gives none. */
  calls?: readonly MockCall[] | ((request: ModelRequest) => readonly MockCall[] | undefined) | undefined;
  /** What it cites in such a reply. `true` cites all that its calls retrieved. */
  cites?: boolean | readonly MockCitation[] | undefined;
  /** The pages that its host finds and cites, in one search, when it has `webSearch()`. */
  finds?: readonly Omit<Citation, "end">[] | undefined;
}

/** The calls that a mock makes in place of a reply. */
export function callsFor(request: ModelRequest, { calls = [] }: EvidenceOptions): ToolCall[] {
  const { tools, turns = [] } = request;
  if (!tools) return [];
  const wanted = typeof calls === "function" ? calls(request) : turns.length ? [] : calls;
  return (wanted ?? []).map(({ tool, input = {} }, at) => ({
    id: `call-${turns.length}-${at}`,
    name: tool,
    input: typeof input === "string" ? input : JSON.stringify(input),
  }));
}

/** The citations that follow a mock's claim. */
export function citationsFor(request: ModelRequest, { cites }: EvidenceOptions): string {
  const { tools, webSearch, purpose, turns = [], exhibits } = request;
  // A first opinion that is asked for again has no tools, and has what it found as exhibits.
  const isFirst = purpose === "opinion" || purpose === "decision";
  if (!cites || !(tools || webSearch || isFirst)) return "";
  const inResults = turns.flatMap(({ results }) => results.flatMap(({ text }) => citationsIn(text)));
  const inExhibits = exhibits.flatMap(({ kind, about }) => (isFirst && kind === "source" && about) || []);
  const ids = [...new Set([...inResults.map(({ id }) => id), ...inExhibits])];
  const written = (citation: MockCitation): string => {
    if ("url" in citation) return ` <${citation.url}>`;
    const { id = ids[0], quote } = citation;
    return id ? `${quote ? ` "${quote}"` : ""} [${id}]` : "";
  };
  return (cites === true ? ids.map((id) => ({ id })) : cites).map(written).join("");
}

/** A text without the citations that mocks write. */
export function uncited(text: string): string {
  return text.replace(/( "[^"\n]*")? \[src-[\w-]+\]| <https?:[^\s>]+>/g, "");
}

/** Stands where a mock's claim ends, until the reply is written out. */
export const claimEnd = "\uE000";

/** A reply's text, with the pages that the host's search cites at the end of its claim. */
export function withPages(
  marked: string,
  { webSearch }: ModelRequest,
  { finds = [] }: EvidenceOptions,
): { text: string; citations?: Citation[] } {
  const end = marked.indexOf(claimEnd);
  const text = marked.replaceAll(claimEnd, "");
  if (!webSearch || !finds.length) return { text };
  return { text, citations: finds.map((page) => ({ ...page, ...(end >= 0 && { end }) })) };
}
