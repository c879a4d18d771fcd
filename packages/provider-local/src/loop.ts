const passageLength = 160;
/** An answer may well give a passage twice, such as code before and after a change. */
const mostCopies = 3;

/**
 * Whether a reply has fallen into a loop, in which case this is where it began to repeat itself. It is a loop when the
 * last passage has been written more than three times, whatever numbers a list has given it.
 */
export function loopStart(text: string): number | undefined {
  if (text.length <= passageLength * mostCopies) return undefined;
  const pattern = text
    .slice(-passageLength)
    .split(/(?<=\n *)\d+(?=[.)] )/)
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("\\d+");
  const copies = [...text.matchAll(new RegExp(pattern, "g"))];
  return copies.length > mostCopies ? copies[1]?.index : undefined;
}
