import { citationsIn, faultOf } from "../evidence/citations.ts";
import type { Retrieved, Source } from "../evidence/source.ts";
import type { PhaseFacts } from "./facts.ts";
import type { Caveat } from "./verdict.ts";

/** Every source that a seat retrieved, with those that the answer cites first, and a caveat for each false citation in it. */
export function sourcesOf(logs: readonly PhaseFacts[], answer: string): { sources: Source[]; caveats: Caveat[] } {
  const found = logs.flatMap((log) => log.sources);
  const byId = new Map<string, Retrieved>(found.map(({ source }) => [source.id, source]));
  const cited = citationsIn(answer);
  const isCited = ({ id, url }: Retrieved): boolean =>
    cited.some((each) => each.id === id) || (!!url && answer.includes(url));
  const sources = [...new Set([...cited.map(({ id }) => id), ...[...byId.keys()].sort()])].flatMap((id): Source[] => {
    const source = byId.get(id);
    if (!source) return [];
    const { title, url, tool } = source;
    const seats = [...new Set(found.filter((each) => each.source.id === id).map(({ seat }) => seat))].sort();
    return [{ id, title, ...(url && { url }), tool, seats, cited: isCited(source) }];
  });
  const faults = new Set(cited.flatMap((each) => faultOf(each, byId) ?? []));
  const caveats = [...faults].map((fault) => ({
    code: "unsupported-citation",
    message: `A citation in the answer is unsupported: ${fault}.`,
  }));
  return { sources: sources.sort((a, b) => Number(b.cited) - Number(a.cited)), caveats };
}
