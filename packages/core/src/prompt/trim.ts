import type { Exhibit } from "../model/model.ts";

const cutMark = "\n[…]\n";

export function lengthOf(exhibits: readonly Exhibit[]): number {
  return exhibits.reduce((sum, { text }) => sum + text.length, 0);
}

/** Fits exhibits into `room` characters. Short ones stay whole, and the long ones share the rest equally. */
export function trimEvenly(exhibits: readonly Exhibit[], room: number): readonly Exhibit[] {
  if (lengthOf(exhibits) <= room) return exhibits;
  const lengths = exhibits.map(({ text }) => text.length).sort((a, b) => a - b);
  let share = 0;
  let left = room;
  for (const [index, length] of lengths.entries()) {
    share = Math.floor(left / (lengths.length - index));
    if (length > share) break;
    left -= length;
  }
  return exhibits.map((exhibit) =>
    exhibit.text.length > share ? { ...exhibit, text: cut(exhibit.text, share) } : exhibit,
  );
}

/** Keeps the start and the end, where conclusions stand, and splits no surrogate pair. */
function cut(text: string, length: number): string {
  const kept = Math.max(0, length - cutMark.length);
  const tail = Math.floor(kept / 4);
  return (text.slice(0, kept - tail) + cutMark + text.slice(text.length - tail)).replace(/\p{Surrogate}/gu, "");
}
