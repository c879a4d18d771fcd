import type { Clock } from "enbanc";
import { sleep } from "enbanc/provider";
import type { LookUp } from "./panels.ts";
import type { Dice } from "./scale.ts";

/** A simulated tool, which is slow, fails and hangs at times, and keeps its own log. */
export class Lookups {
  readonly log: { id: string; state: "open" | "finished" | "stopped" }[] = [];

  constructor(
    private readonly dice: Dice,
    private readonly clock: Clock,
  ) {}

  readonly lookUp: LookUp = async ({ id }, { signal }) => {
    const { dice, clock } = this;
    const lookup: Lookups["log"][number] = { id, state: "open" };
    this.log.push(lookup);
    await sleep(clock, dice.chance(0.1) ? Infinity : dice.between(0, 6) * 500, signal).finally(() => {
      lookup.state = signal.aborted ? "stopped" : "finished";
    });
    if (dice.chance(0.15)) throw new Error("The database is down.");
    return `Queue ${id} is durable.`;
  };

  /** A store that failed may have lost a result. */
  faults(storeFailed: boolean): string[] {
    return this.log.flatMap(({ id, state }, at) => {
      const wasFinished = this.log.slice(0, at).some((earlier) => earlier.id === id && earlier.state === "finished");
      if (state === "open") return "A lookup is still running.";
      return wasFinished && !storeFailed ? `The lookup of ${id} was repeated.` : [];
    });
  }
}
