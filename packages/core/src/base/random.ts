/** Looked up once: in a sandbox, reading a global for each character is what would take the time. */
const { imul } = Math;

/** 64 bits from a text, as 16 hex digits. Fast and well mixed, but not cryptographic. */
export function digest(text: string): string {
  let high = 0x243f6a88;
  let low = 0x13198a2e;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    high = imul(high ^ code, 0x9e3779b1);
    high ^= high >>> 15;
    low = imul(low + code, 0x85ebca77) ^ high;
  }
  return finish(high ^ text.length) + finish(low);
}

function finish(word: number): string {
  const mixed = imul(word ^ (word >>> 16), 0x7feb352d);
  const again = imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return ((again ^ (again >>> 16)) >>> 0).toString(16).padStart(8, "0");
}

/** A number in [0, 1) that depends on the seed and the key alone, never on what was drawn before. */
export function draw(seed: number, key: string): number {
  return Number.parseInt(digest(`${seed}/${key}`).slice(3), 16) / 2 ** 52;
}

/** A copy in an order that the seed and the key fix. In a phase, use `ctx.shuffle`. */
export function shuffled<T>(seed: number, key: string, items: readonly T[]): T[] {
  return items
    .map((item, index) => ({ item, lot: draw(seed, `${key}/${index}`) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}
