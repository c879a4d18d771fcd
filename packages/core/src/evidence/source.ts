import { digest } from "../base/random.ts";
import type { Exhibit } from "../model/model.ts";

/** Something that a seat looked up. */
export interface Source {
  /** What an answer writes in square brackets to cite it, such as `src-3fa91c`. */
  id: string;
  title: string;
  url?: string;
  /** The name of the tool that gave it. */
  tool: string;
  /** The seats that retrieved it. */
  seats: string[];
  /** Whether the answer cites it. */
  cited: boolean;
}

/** A source within a run. */
export interface Retrieved extends Pick<Source, "id" | "title" | "url" | "tool"> {
  text: string;
  /** False for a vendor's search, which gives at most an excerpt, so that quotations cannot be checked. */
  isWhole: boolean;
}

/** A source's id follows from what it holds, so it is the same whoever retrieves it first, and cannot be guessed. */
export function retrieved(source: Omit<Retrieved, "id">): Retrieved {
  const { title, url, text, tool } = source;
  return { id: `src-${digest(JSON.stringify([tool, title, url, text])).slice(0, 6)}`, ...source };
}

/** A URL without the tracking parameter that would name the vendor that found it. */
export function untracked(text: string): string {
  return text.replace(/\?utm_source=[\w.-]+&/g, "?").replace(/[?&]utm_source=[\w.-]+/g, "");
}

const redirects = /^vertexaisearch\.cloud\.google\.com$/;

/** The site of a page. Undefined for a vendor's redirect, which would name the vendor that found it. */
export function siteOf(url = ""): string | undefined {
  const site = /^https?:\/\/(?:[^/\\?#]*@)?(?:www\.)?([^/\\:?#]+)/.exec(url)?.[1];
  return site && !redirects.test(site) ? site : undefined;
}

/** A source as a seat reads it. Readers get the site and not the URL, which may be a vendor's redirect. */
export function exhibitOf({ id, title, url }: Retrieved, text: string, viewer: "finder" | "reader"): Exhibit {
  const site = siteOf(url);
  const place = site && (viewer === "finder" ? url : site);
  return {
    title: `Source [${id}]: ${title}${place && place !== title ? ` (${place})` : ""}`,
    kind: "source",
    about: id,
    text,
  };
}
