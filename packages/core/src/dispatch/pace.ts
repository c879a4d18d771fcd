/** How many recent calls make up a model's norm. */
const window = 64;
/** The spread of log waits assumed until a model has shown its own, and how many calls that assumption is worth. */
const assumedSpread = 0.5;
const assumptionWeight = 3;
/** About one healthy call in forty waits this many deviations past the median. */
const deviations = 2;
/** No wait this short is a stall: a busy process can cause it. */
const shortestStallMs = 100;
/** The stall for a model that has never been heard and does not reason. */
const unknownStallMs = 30_000;

/** How long one model usually takes to show its first sign of life. */
export class Pace {
  readonly #logWaits: number[] = [];
  #largestInput = 1;

  learn(waitMs: number, inputSize: number): void {
    if (this.#logWaits.push(Math.log(Math.max(1, waitMs))) > window) this.#logWaits.shift();
    this.#largestInput = Math.max(this.#largestInput, inputSize);
  }

  /** The silence after which a call has stalled. A reasoning model that has never been heard is given all its time. */
  stallMs(inputSize: number, reasons: boolean): number | undefined {
    const count = this.#logWaits.length;
    if (count === 0) return reasons ? undefined : unknownStallMs;
    const centre = median(this.#logWaits);
    // The median deviation ignores the stalls among the waits. The factor makes it a standard deviation.
    const seen = 1.4826 * median(this.#logWaits.map((wait) => Math.abs(wait - centre)));
    const variance = ((count - 1) * seen ** 2 + assumptionWeight * assumedSpread ** 2) / (count - 1 + assumptionWeight);
    const usual = Math.exp(centre + deviations * Math.sqrt(variance * (1 + 1 / count)));
    return Math.max(shortestStallMs, usual * Math.max(1, inputSize / this.#largestInput));
  }
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] as number) + (sorted[sorted.length >> 1] as number)) / 2;
}
