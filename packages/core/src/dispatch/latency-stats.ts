/** How many recent waits are kept for each model. */
const window = 64;
/** The spread of log waits assumed until a model has samples, and how many samples that assumption counts as. */
const assumedSpread = 0.5;
const assumptionWeight = 3;
/** The shortest silence that counts as a stall, for a model with no samples. */
const unknownStallMs = 20_000;
/** A prompt of this many tokens is taken to double the wait of a short one. */
const doublingTokens = 10_000;

/** How long one call waited for its first byte. */
export interface Wait {
  ms: number;
  inputTokens: number;
}

/** Where a call's work could be seen: in reasoning before its text, in the text alone, or not until it was done. */
export type Work = "shown" | "text" | "unseen";

/** How long one model usually takes to send its first byte. */
export class LatencyStats {
  #waits: Wait[] = [];
  #fitted: { usualMs: number; spread: number; inputTokens: number } | undefined;
  #hasShownWork = false;
  /** After a reply that was worked out in silence, how many more replies must come before racing resumes. */
  #repliesUntilRacing = 0;

  /** @param all The latency of all models together, used until this one has samples. */
  constructor(private readonly all?: LatencyStats) {}

  /** Whether it has enough samples for a stable estimate. */
  get isKnown(): boolean {
    return this.#waits.length >= window / 4;
  }

  recordWait(wait: Wait): void {
    this.all?.recordWait(wait);
    this.#waits.push(wait);
    // With enough samples, refitting after every eighth is enough.
    if (!this.isKnown || this.#waits.length % 8 === 0) this.#fit();
  }

  /** Adds waits from earlier runs, oldest first. */
  addEarlier(earlier: readonly Wait[]): void {
    this.#waits = [...earlier, ...this.#waits];
    this.#fit();
  }

  recordWork(work: Work): void {
    this.#hasShownWork ||= work === "shown";
    this.#repliesUntilRacing = work === "unseen" ? window : this.#repliesUntilRacing - 1;
  }

  /** The median wait for a prompt of this size, if the model has samples. */
  usualMs(inputTokens: number): number | undefined {
    return this.#fitted && this.#fitted.usualMs * growth(inputTokens, this.#fitted.inputTokens);
  }

  /**
   * The silence after which a call has stalled. There is none for a model that may be working in silence: a second
   * attempt would pay for that work again.
   */
  stallMs(inputTokens: number, reasons: boolean): number {
    if (this.#repliesUntilRacing > 0 || (reasons && !this.#hasShownWork)) return Infinity;
    if (!this.#fitted)
      return Math.max(unknownStallMs * growth(inputTokens, doublingTokens), this.all?.stallMs(inputTokens, false) ?? 0);
    return Number(this.usualMs(inputTokens)) * Math.exp(deviationsFor(inputTokens) * this.#fitted.spread);
  }

  #fit(): void {
    this.#waits = this.#waits.slice(-window);
    const count = this.#waits.length;
    const logs = this.#waits.map(({ ms }) => Math.log(Math.max(1, ms)));
    const centre = median(logs);
    // The median deviation ignores the stalls among the waits. The factor makes it a standard deviation.
    const seen = 1.4826 * median(logs.map((log) => Math.abs(log - centre)));
    const variance = ((count - 1) * seen ** 2 + assumptionWeight * assumedSpread ** 2) / (count - 1 + assumptionWeight);
    this.#fitted = {
      usualMs: Math.exp(centre),
      spread: Math.sqrt(variance * (1 + 1 / count)),
      inputTokens: median(this.#waits.map(({ inputTokens }) => inputTokens)),
    };
  }
}

/**
 * A needless race costs its input, so a long prompt must be further past the median. About one healthy call in 25 is
 * raced at a few hundred tokens, and one in 250 at 30,000.
 */
function deviationsFor(inputTokens: number): number {
  return 1.7 + 0.2 * Math.log2(1 + inputTokens / 1000);
}

function growth(inputTokens: number, usualTokens: number): number {
  return Math.max(1, (inputTokens + doublingTokens) / (usualTokens + doublingTokens));
}

export function median(values: readonly number[]): number {
  const sorted = new Float64Array(values).sort();
  return ((sorted[(sorted.length - 1) >> 1] as number) + (sorted[sorted.length >> 1] as number)) / 2;
}
