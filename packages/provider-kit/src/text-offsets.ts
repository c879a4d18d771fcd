/** The index in a string that lies so many Unicode code points in, or its length if it is shorter. */
export function indexAtCodePoint(text: string, codePoints: number): number {
  let index = 0;
  for (let counted = 0; counted < codePoints && index < text.length; counted++) {
    index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  }
  return index;
}

/** The index in a string that lies so many bytes of UTF-8 in, or its length if it is shorter. */
export function indexAtByte(text: string, bytes: number): number {
  const room = new Uint8Array(Math.min(Math.max(0, bytes), text.length * 3));
  return new TextEncoder().encodeInto(text, room).read;
}
