import { median } from "./latency-stats.ts";

/** The share of a host's calls that may be raced for nothing. */
const allowance = 0.04;
/** How many races may be saved up, besides the allowance for the calls in flight. */
const mostSaved = 2;
/** A host has slowed down when the median of so many recent waits is this many times the usual. */
const slowdown = { waits: 5, ratio: 1.5 };

/**
 * How much longer than its model's usual wait a call to one host must be silent before it is raced. It grows when the
 * whole host slows down, and doubles with each race beyond the allowance, so that racing cannot add to an overload.
 */
export class RaceBudget {
  #credit = mostSaved;
  #inFlight = 0;
  #ratios: number[] = new Array(slowdown.waits).fill(1);

  get factor(): number {
    const slowness = median(this.#ratios);
    return (slowness > slowdown.ratio ? slowness : 1) * 2 ** Math.max(0, 1 - this.#credit);
  }

  /** Counts a call, until the returned function is called. */
  begin(): () => void {
    this.#inFlight += 1;
    this.#earn(allowance);
    return () => {
      this.#inFlight -= 1;
    };
  }

  /** Records a wait, as a multiple of its model's usual one. */
  recordRatio(ratio: number): void {
    this.#ratios = [...this.#ratios.slice(1), ratio];
  }

  raced(): void {
    this.#credit -= 1;
  }

  /** Refunds a race that was never sent, or that won in the usual time and so showed a real stall. */
  refund(): void {
    this.#earn(1);
  }

  #earn(races: number): void {
    this.#credit = Math.min(this.#credit + races, mostSaved + allowance * this.#inFlight);
  }
}
