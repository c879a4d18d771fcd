import { digest } from "../base/random.ts";
import type { Exhibit } from "../model/model.ts";

/** What the tags around one exhibit add, besides its title. */
export const fenceTokens = 8;

/** Wraps each exhibit in a tag that occurs in none of them, so that no text can end its own fence or forge another. */
export function fence(exhibits: readonly Exhibit[], salt: string): string {
  let mark = digest(salt);
  let digits = 4;
  const tag = (): string => `data-${mark.slice(0, digits)}`;
  // The tag grows with each try, since a long text can hold every short one.
  while (exhibits.some(({ title, text }) => text.includes(tag()) || title.includes(tag()))) {
    mark = digest(mark);
    digits++;
  }
  // Concatenation shares the texts, where `join` would copy them.
  return exhibits.reduce(
    (fenced, { title, text }) =>
      `${fenced}${fenced && "\n\n"}<${tag()} title=${JSON.stringify(title)}>\n${text}\n</${tag()}>`,
    "",
  );
}
