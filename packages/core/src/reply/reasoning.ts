const names = "(?:[a-z]+:)?(?:think|thinking|thought|reasoning)";
const opening = new RegExp(`^\\s*(?:<${names}>|\\[think\\]|◁think▷|<\\|begin_of_thought\\|>|&lt;think&gt;)`, "i");
const closing = new RegExp(`</${names}>|\\[/think\\]|◁/think▷|<\\|end_of_thought\\|>|&lt;/think&gt;`, "i");
const anyOpening = new RegExp(`<${names}>|\\[think\\]|◁think▷`, "i");

/** Whether a text opens with a reasoning tag. */
export function opensReasoning(text: string): boolean {
  return opening.test(text);
}

/** Whether a text holds the end of a reasoning block. */
export function closesReasoning(text: string): boolean {
  return closing.test(text);
}

/**
 * A reply without the reasoning that some hosts leave at its start, in tags that may be doubled, unclosed or missing
 * their opening half. A reply that only talks about such tags stays whole.
 */
export function withoutReasoning(reply: string): string {
  let text = reply;
  for (let blocks = 0; blocks < 8; blocks++) {
    const end = reasoningEnd(text);
    if (end === 0) break;
    text = text.slice(end);
  }
  return text.trim();
}

function reasoningEnd(text: string): number {
  const opened = opening.exec(text)?.[0].length;
  const close = closing.exec(text);
  if (!close)
    return opened === undefined || /^ (tags?|blocks?|is|and|marks|opens)\b/.test(text.slice(opened)) ? 0 : text.length;
  const end = close.index + close[0].length;
  const before = text.slice(opened ?? 0, close.index);
  const after = text.slice(end, end + 40);
  if (opened !== undefined) return before.length <= 5 && before.trim() && /^ \p{Ll}/u.test(after) ? 0 : end;

  // The opening tag may have been part of the host's template. Or the reply is about the tag.
  const inCode = before.split("`").length % 2 === 0 || /^\s*\{\s*"[^}]*$/.test(before);
  const inSentence = /[ "'(]$/.test(before) && !/^(\s*\{|\n\n)/.test(after);
  return anyOpening.test(before) || inCode || inSentence ? 0 : end;
}
