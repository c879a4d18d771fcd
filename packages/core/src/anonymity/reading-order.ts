/**
 * The positions on a ring of `size` that the reader at position `reader` reads, in order: at most `most`, and never its
 * own. All readers use the same offsets, so every answer is read equally often, and once in each place.
 */
export function readingOrder(reader: number, size: number, most = 4): number[] {
  if (!Number.isInteger(size) || !Number.isInteger(reader) || reader < 0 || reader >= size) {
    throw new RangeError(`A ring of ${size} has no position ${reader}. Positions are whole numbers from 0.`);
  }
  if (!(most >= 0)) throw new RangeError(`A reader cannot read at most ${most} answers. Give a number from 0.`);
  return offsetsFor(size, Math.min(Math.floor(most), size - 1)).map((offset) => (reader + offset) % size);
}

/** A copy that starts at position `by` and wraps round. Readers who read everything each take a different `by`. */
export function rotated<T>(items: readonly T[], by: number): T[] {
  const start = by % items.length;
  return [...items.slice(start), ...items.slice(0, start)];
}

/**
 * Two answers share a ballot when the gap between them is a gap between two offsets. So the first two offsets are
 * neighbours, which connects the ring. Each further one repeats as few gaps as it can, and lies near a target that grows
 * geometrically, so that both near and far answers meet.
 */
function offsetsFor(size: number, count: number): number[] {
  const free = Array.from({ length: size - 1 }, (_, at) => at + 1);
  if (count === free.length) return free;
  const offsets: number[] = [];
  const gapUses = new Array<number>(size).fill(0);
  const useGaps = (offset: number, change: number): number => {
    let repeats = 0;
    for (const other of offsets) {
      for (const gap of [Math.abs(offset - other), size - Math.abs(offset - other)]) {
        repeats += gapUses[gap] as number;
        gapUses[gap] = (gapUses[gap] as number) + change;
      }
    }
    return repeats;
  };
  while (offsets.length < count) {
    const target = offsets.length < 2 ? 0 : 1 + 0.8 * size ** (offsets.length / count);
    const costs = free.map((offset) => {
      const repeats = useGaps(offset, 1);
      useGaps(offset, -1);
      return repeats * size + Math.abs(offset - target);
    });
    const [chosen] = free.splice(costs.indexOf(Math.min(...costs)), 1) as [number];
    useGaps(chosen, 1);
    offsets.push(chosen);
  }
  return offsets;
}
