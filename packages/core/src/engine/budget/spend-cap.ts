import { checkKeys } from "../../base/check-keys.ts";
import { SetupError } from "../../base/errors.ts";
import type { Scope } from "../../base/scope.ts";

/** A dollar cap that many runs draw on, such as a tenant's. */
export interface SharedBudget {
  readonly usd: number;
  /** What its runs have spent so far. */
  readonly spent: number;
}

/** What one attempt asks of a cap, in dollars. */
export interface Claim {
  least: number;
  /** With this much free, it goes ahead and does not wait for `most`. */
  enough: number;
  most: number;
  /** How many such claims share what is left. */
  sharers: number;
  /** The part of the money kept back that this call may use. */
  own(): number;
}

/** More than sums of floating-point dollars can be off by. */
export const roundingUsd = 1e-12;

/** A dollar cap, with what is spent, reserved and kept back. */
export class SpendCap implements SharedBudget {
  spent = 0;
  /** Kept back for verdicts that have yet to be written. */
  keptBack = 0;
  #reserved = 0;
  #reservations = 0;
  readonly #waiting = new Set<() => void>();

  constructor(readonly usd: number) {}

  /** What is neither spent nor kept back. Open reservations are not subtracted. */
  get left(): number {
    return this.usd - this.spent - this.keptBack;
  }

  /**
   * Reserves up to the claim's share, waiting while less than `enough` is free and other reservations could free more.
   * With none left to wait for, it takes what there is if that covers `least`. Resolves to the amount, or undefined
   * if refused.
   */
  async reserve(
    { least, enough, most, sharers, own }: Claim,
    scope: Scope,
    wait: boolean,
  ): Promise<number | undefined> {
    const left = (): number => this.left + own();
    const share = (): number => Math.max(least, left() / sharers - roundingUsd);
    const wanted = (): number => (sharers > 1 ? Math.min(most, share()) : most);
    while (left() - this.#reserved < Math.min(enough, wanted()) && this.#reservations > 0) {
      if (!wait || scope.cause || left() < least) return undefined;
      await this.#nextChange(scope);
    }
    const granted = Math.min(wanted(), left() - this.#reserved);
    if (granted < least) return undefined;
    this.#reserved += granted;
    this.#reservations += 1;
    return granted;
  }

  settle(reserved: number, cost: number): void {
    this.#reservations -= 1;
    this.#reserved = this.#reservations ? this.#reserved - reserved : 0;
    this.spent += cost;
    for (const wake of this.#waiting) wake();
  }

  #nextChange(scope: Scope): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        this.#waiting.delete(wake);
        withdraw();
        resolve();
      };
      this.#waiting.add(wake);
      const withdraw = scope.onClose(wake);
    });
  }
}

/**
 * One cap for every run that is given it, within this process. Pass `spent` to carry a total over from elsewhere.
 *
 * @example
 * const tenant = sharedBudget({ usd: 20 });
 * await triage.run(ticket, { budget: tenant });
 */
export function sharedBudget(options: { usd: number; spent?: number }): SharedBudget {
  checkKeys("sharedBudget()", options, ["usd", "spent"]);
  const { usd, spent = 0 } = options;
  if (!(usd >= 0 && spent >= 0)) throw new SetupError("A shared budget needs `usd` and `spent` of zero or more.");
  return Object.assign(new SpendCap(usd), { spent });
}
