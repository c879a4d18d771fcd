import { digest } from "../engine/random.ts";
import type { Exhibit } from "../model/model.ts";

/** Wraps each exhibit in a tag that occurs in none of them, so that no text can end its own fence or forge another. */
export function fence(exhibits: readonly Exhibit[], salt: string): string {
  let mark = salt;
  const tag = (): string => `data-${mark.slice(0, 4)}`;
  do mark = digest(mark);
  while (exhibits.some(({ title, text }) => text.includes(tag()) || title.includes(tag())));
  return exhibits
    .map(({ title, text }) => `<${tag()} title=${JSON.stringify(title)}>\n${text}\n</${tag()}>`)
    .join("\n\n");
}
