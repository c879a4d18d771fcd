/** The quick count, or the full one when `ENBANC_PROOF=full`. */
export function scaled(quick: number, full: number): number {
  // biome-ignore lint/suspicious/noUndeclaredEnvVars: turbo does not run the tests
  return process.env.ENBANC_PROOF === "full" ? full : quick;
}

/** Prints a proof's figures, in a full run. */
export function publish(name: string, figures: object): void {
  if (scaled(0, 1)) process.stdout.write(`${name}: ${JSON.stringify(figures)}\n`);
}

/** Seeded draws. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** A number in [0, 1). */
  readonly next = (): number => {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    const mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
  };

  chance(share: number): boolean {
    return this.next() < share;
  }

  /** A whole number, from `least` to `most`. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }
}
