import { checkKeys } from "../../base/check-keys.ts";
import { Halt, SetupError } from "../../base/errors.ts";
import type { Scope } from "../../base/scope.ts";
import { costOf, dollars } from "../../model/cost.ts";
import type { Price } from "../../model/model.ts";
import type { Estimate } from "./estimate.ts";
import { type SharedBudget, SpendCap } from "./spend-cap.ts";

/** Caps on one run. Dollars count across resumes; seconds start again with each. */
export interface Budget {
  usd?: number | undefined;
  seconds?: number | undefined;
  /** Lets `usd` cover only the models with a known price. Otherwise an unpriced model is refused. */
  pricedOnly?: boolean | undefined;
  /** A cap that this run shares with others. */
  shared?: SharedBudget | undefined;
}

/** Checks the shape and not the class, since a config file's council may come from another copy of this package. */
function isSpendCap(value: unknown): value is SpendCap {
  return typeof Object(value).reserve === "function";
}

/** Merges two budgets, and `over` wins. A shared budget applies as well as the run's own caps. */
export function mergeBudget(base: Budget, over: Budget | SharedBudget = {}): Budget {
  if (isSpendCap(over)) return { ...base, shared: over };
  checkKeys("A budget", over, ["usd", "seconds", "pricedOnly", "shared"]);
  const { usd = base.usd, seconds = base.seconds, pricedOnly = base.pricedOnly, shared = base.shared } = over as Budget;
  const text = [usd, seconds].find((cap) => typeof cap === "string");
  if (text !== undefined) throw new SetupError(`A budget takes numbers, not the text "${text}".`);
  if (usd !== undefined && !(usd >= 0)) throw new SetupError(`The budget's usd must be zero or more, not ${usd}.`);
  if (seconds !== undefined && !(seconds > 0))
    throw new SetupError(`The budget's seconds must be over zero, not ${seconds}.`);
  if (shared && !isSpendCap(shared)) throw new SetupError("Make a shared budget with sharedBudget({ usd }).");
  return { usd, seconds, pricedOnly, shared };
}

/** The size of one attempt, in tokens. */
export interface Need {
  inputTokens: number;
  /** The least output that is worth asking for. */
  leastOutput: number;
  mostOutput: number;
  final: boolean;
}

export interface Reservation {
  usd: number;
  maxOutputTokens: number;
  settle(cost: number): void;
}

/** Input is counted without a tokeniser, and dense text such as numbers can take this much more. */
const inputMargin = 2;

function ceiling(price: Price, inputTokens: number, outputTokens: number): number {
  const input = Math.max(price.input, price.cacheWrite ?? 0);
  return costOf({ ...price, input }, { inputTokens: inputTokens * inputMargin, outputTokens });
}

/** One run's reservations against its own cap and a shared one. */
export class RunBudget {
  readonly #caps: SpendCap[];
  readonly #budget: Budget;
  #keptBack = 0;

  constructor(budget: Budget, spent: number) {
    this.#budget = budget;
    const own = budget.usd === undefined ? [] : [Object.assign(new SpendCap(budget.usd), { spent })];
    // Always in this order, so that two runs cannot deadlock.
    this.#caps = budget.shared ? [...own, budget.shared as SpendCap] : own;
  }

  /** Refuses a run that the caps cannot cover, and keeps enough back for its verdict. */
  open(estimate: Estimate, unpriced: readonly string[], resumed: boolean): void {
    if (!this.#caps.length) return;
    if (unpriced.length && !this.#budget.pricedOnly) {
      const advice = "Give each a `price`, or set `pricedOnly` in the budget.";
      throw new Halt(
        "budget",
        `A dollar cap cannot cover models with no known price: ${unpriced.join(", ")}. ${advice}`,
      );
    }
    const left = Math.max(0, Math.min(...this.#caps.map((cap) => cap.left)));
    if (!resumed && estimate.pricedUsd > left) {
      const amounts = `about ${dollars(estimate.pricedUsd)}, and the budget allows ${dollars(left)}`;
      throw new Halt("budget", `This run would cost ${amounts}. Raise the budget, or seat fewer or cheaper models.`);
    }
    const verdict = estimate.finalUsd * inputMargin;
    this.#keepBack(Math.min(verdict, Math.max(estimate.finalUsd, left - (estimate.pricedUsd - estimate.finalUsd))));
  }

  close(): void {
    this.#keepBack(0);
  }

  /** Sets aside the most that an attempt can cost, lowering its output cap if it must. Undefined when refused. */
  async reserve(price: Price, need: Need, scope: Scope, wait: boolean): Promise<Reservation | undefined> {
    const least = ceiling(price, need.inputTokens, need.leastOutput);
    const most = ceiling(price, need.inputTokens, need.mostOutput);
    const own = (): number => (need.final ? this.#keptBack : 0);
    let taken = 0;
    const reservations = new Map<SpendCap, number>();
    const settle = (cost: number): void => {
      // An attempt that cost nothing did not write the verdict, so keep that money back again.
      if (cost === 0) this.#keepBack(this.#keptBack + taken);
      for (const [cap, reserved] of reservations) cap.settle(reserved, cost);
    };
    let usd = most;
    for (const cap of most > 0 ? this.#caps : []) {
      const granted = await cap.reserve(least, usd, scope, wait, own);
      if (granted === undefined) return void settle(0);
      reservations.set(cap, granted);
      usd = granted;
    }
    taken = own();
    this.#keepBack(this.#keptBack - taken);
    const shortfall = usd < most ? Math.ceil(((most - usd) * 1e6) / price.output) : 0;
    return { usd, maxOutputTokens: need.mostOutput - shortfall, settle };
  }

  #keepBack(usd: number): void {
    for (const cap of this.#caps) cap.keptBack += usd - this.#keptBack;
    this.#keptBack = usd;
  }
}
