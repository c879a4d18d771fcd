import { limits } from "../base/limits.ts";

/** One piece of a tool's result, which becomes a source. */
export interface ResultItem {
  text: string;
  url?: string;
  title?: string;
}

const mostItems = 25;

/** What a tool returned, within `limits.toolCharacters`: an item for each page that it lists, or else one item. */
export function itemsOf(result: unknown): ResultItem[] {
  const { results: list, ...beside } =
    Array.isArray(result) || typeof result !== "object" ? { results: result } : Object(result);
  const isPage = (item: unknown): boolean => /^https?:\/\//.test(Object(item).url);
  if (!Array.isArray(list) || !list.length || !list.every(isPage)) return [{ text: limited(result, 1) }];
  const pages = list.slice(0, mostItems);
  const rest = { ...beside, ...(list.length > mostItems && { resultsLeftOut: list.length - mostItems }) };
  const others = Object.keys(rest).length ? [rest] : [];
  const sharers = pages.length + others.length;
  return [
    ...pages.map(({ url, title, ...fields }) => ({
      url: String(url).slice(0, 2000),
      ...(typeof title === "string" && { title: title.slice(0, 200) }),
      text: limited(Object.keys(fields).length === 1 ? (fields.text ?? fields.content ?? fields) : fields, sharers),
    })),
    ...others.map((fields) => ({ text: limited(fields, sharers) })),
  ];
}

/** A value as text, within its share of the limit. */
function limited(value: unknown, sharers: number): string {
  const text = typeof value === "string" ? value : (JSON.stringify(value, asJson) ?? "Nothing.");
  const most = Math.floor(limits.toolCharacters / sharers);
  if (text.length <= most) return text;
  // A slice would keep the whole text in memory, so the start is copied.
  const start = Array.from(text.slice(0, most))
    .join("")
    .replace(/\p{Surrogate}$/u, "");
  return `${start}\n[Cut off: the result has ${text.length} characters, and the limit is ${most}. Ask for less.]`;
}

/** JSON refuses a BigInt, and would write a Map or a Set as `{}`. */
function asJson(_: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  return value instanceof Map || value instanceof Set ? [...value] : value;
}
