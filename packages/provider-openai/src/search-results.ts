import type { Exchange } from "@enbanc/provider-kit";

/** The item in which Perplexity lists what one search found. */
export interface SearchResults {
  type: "search_results";
  results?: { id?: number; url?: string; title?: string; snippet?: string }[] | null;
}

/** Code, which is left alone, or a mark such as `[2]` or `[web:2]` that is not the text of a link. */
const codeOrMark = /```[\s\S]*?(?:```|$)|`[^`\n]*`| ?\[(?:web:)?(\d+)\](?!\()/g;

/** Records the pages that Perplexity found, and turns its numbered marks in the reply's text into citations. */
export function citeResults(searches: SearchResults[], reply: Exchange): void {
  const pages = searches.flatMap(({ results }) => results ?? []);
  if (pages.length === 0) return;
  for (const page of pages) reply.cite({ ...page, excerpt: page.snippet });
  let removed = 0;
  reply.text = reply.text.replace(codeOrMark, (match, number: string | undefined, index: number) => {
    const page = number && pages.findLast(({ id }) => id === Number(number));
    if (!page) return match;
    reply.cite({ ...page, end: index - removed });
    removed += match.length;
    return "";
  });
}
