import { getOrInsert } from "../../base/get-or-insert.ts";
import { type Cited, citationsIn, evidenceFor, faultOf, hasLink, unseenLinks } from "../../evidence/citations.ts";
import type { Retrieved } from "../../evidence/source.ts";
import type { Exhibit } from "../../model/model.ts";
import { promptText } from "../../model/model.ts";
import type { Caveat } from "../../verdict/verdict.ts";
import type { RunState } from "./run-state.ts";
import type { Conversation } from "./whole-reply.ts";

const unseen = (link: string): string => `${link} was not retrieved by its author`;

/** The sources that some exhibits cite, and the citations in them that are false. Nothing in a run without tools or sources. */
export function evidenceIn(state: RunState, exhibits: readonly Exhibit[]): Exhibit[] {
  if (!state.hasTools && !state.sources.size) return [];
  const linkFaults = ({ label = "", text }: Exhibit): string[] => {
    // An exhibit with no label, such as a finding or a draft, may be any seat's.
    const author = state.aliases[label];
    const links = [...state.unseenLinks].flatMap(([seat, links]) => (seat === (author ?? seat) ? [...links] : []));
    return [...new Set(links)]
      .filter((link) => hasLink(text, link))
      .sort()
      .map(unseen);
  };
  return evidenceFor(exhibits, state.sources, linkFaults);
}

/** A caveat for each false citation in a reply. A link counts as one if its author neither retrieved it nor was shown it. */
export function checkCitations<Value>(
  state: RunState,
  { seat, query, found, path }: Conversation<Value>,
  value: unknown,
): Caveat[] {
  if (!state.hasTools) return [];
  const own = getOrInsert(state.retrievedBy, seat.id, () => new Map<string, Retrieved>());
  for (const [id, source] of found) own.set(id, source);
  const text = textsIn(value).join("\n\n");
  const given = [...state.briefing, ...(query.exhibits ?? [])].map(({ text }) => text);
  const citedBefore = given.flatMap(citationsIn);
  const sources = [...own.values(), ...citedBefore.flatMap(({ id }) => state.sources.get(id) ?? [])];
  const links = unseenLinks(text, [
    state.prefix.system,
    promptText({ brief: state.prefix.parts, prompt: query.instructions ?? "" }),
    seat.brief ?? "",
    ...given,
    ...sources.flatMap(({ url = "", title, text }) => [url, title, text]),
  ]);
  if (links.length) state.unseenLinks.set(seat.id, new Set([...(state.unseenLinks.get(seat.id) ?? []), ...links]));

  const faultsOf = (cited: readonly Cited[]): string[] => cited.flatMap((each) => faultOf(each, state.sources) ?? []);
  // A reader may repeat a false citation in order to point it out. The answer itself is checked once more at the end.
  const known = faultsOf(citedBefore);
  const faults = [...faultsOf(citationsIn(text)).filter((fault) => !known.includes(fault)), ...links.map(unseen)];
  return [...new Set(faults)].map((fault) => ({
    code: "unsupported-citation",
    seat: seat.id,
    message: `A citation by ${seat.id} in ${path.phase} is unsupported: ${fault}.`,
  }));
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}
