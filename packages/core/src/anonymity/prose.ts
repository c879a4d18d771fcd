/** Applies `edit` to each stretch of Markdown that is not code. */
export function editProse(text: string, edit: (prose: string) => string): string {
  return text
    .split(/(```[\s\S]*?(?:```|$)|`[^`\n]*`)/)
    .map((part, at) => (at % 2 === 0 ? edit(part) : part))
    .join("");
}
