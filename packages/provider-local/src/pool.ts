/** Lends things out one borrower at a time, always the first that is free. */
export class Pool<Item> {
  readonly #lent = new Set<Item>();
  readonly #waiting: (() => void)[] = [];

  constructor(readonly items: readonly Item[]) {}

  async borrow(): Promise<Item> {
    while (true) {
      const item = this.items.find((each) => !this.#lent.has(each));
      if (item !== undefined) {
        this.#lent.add(item);
        return item;
      }
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
  }

  giveBack(item: Item): void {
    this.#lent.delete(item);
    this.#waiting.shift()?.();
  }
}
