import { citationsIn, evidenceFor, faultOf, unseenLinks } from "../../evidence/citations.ts";
import type { Exhibit } from "../../model/model.ts";
import { promptText } from "../../model/model.ts";
import type { Caveat } from "../../verdict/verdict.ts";
import type { RunState } from "./run-state.ts";
import type { Conversation } from "./whole-reply.ts";

const unseen = (link: string): string => `${link} was not retrieved by its author`;

/** The sources that some exhibits cite, and the citations in them that are false. Nothing in a run without tools. */
export function evidenceIn(state: RunState, exhibits: readonly Exhibit[]): Exhibit[] {
  if (!state.hasTools) return [];
  const linkFaults = ({ label = "", text }: Exhibit): string[] =>
    [...(state.unseenLinks.get(state.aliases[label] ?? "") ?? [])].filter((link) => text.includes(link)).map(unseen);
  return evidenceFor(exhibits, state.sources, linkFaults);
}

/** A caveat for each false citation in a reply. A link counts as one if its author neither retrieved it nor was shown it. */
export function checkCitations<Value>(
  state: RunState,
  { seat, query, found, path }: Conversation<Value>,
  value: unknown,
): Caveat[] {
  if (!state.hasTools) return [];
  const text = textsIn(value).join("\n");
  const shown = [
    promptText({ brief: state.prefix.parts, prompt: "" }),
    ...(query.exhibits ?? []).map(({ text }) => text),
    ...[...found.values(), ...citationsIn(text).flatMap(({ id }) => state.sources.get(id) ?? [])].map(
      ({ url, text }) => `${url} ${text}`,
    ),
  ];
  const links = unseenLinks(text, shown);
  if (links.length) state.unseenLinks.set(seat.id, new Set([...(state.unseenLinks.get(seat.id) ?? []), ...links]));
  // A reader may repeat a false citation in order to point it out.
  const cited = query.tools || query.final || query.purpose === "revision" ? citationsIn(text) : [];
  const faults = [...cited.flatMap((each) => faultOf(each, state.sources.get(each.id)) ?? []), ...links.map(unseen)];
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
