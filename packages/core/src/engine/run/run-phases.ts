import { ensured } from "../../base/ensured.ts";
import { Halt, messageOf } from "../../base/errors.ts";
import { Scope } from "../../base/scope.ts";
import type { Finished } from "../../verdict/facts.ts";
import type { Sitting } from "../call/sitting.ts";
import { contextFor, type Earlier } from "./context.ts";
import { Minutes } from "./minutes.ts";
import type { AnyPhase } from "./phase.ts";

interface FinishedPhase extends Finished {
  minutes: Minutes;
}

interface Running {
  name: string;
  started: Promise<unknown>;
  output: Promise<unknown>;
  seat(id: string): Promise<unknown>;
}

/** Runs phases in order. One that overlaps the phase before it starts with that phase, and still ends after it. */
export async function runPhases(sitting: Sitting, phases: readonly AnyPhase[]): Promise<Finished[]> {
  const finished: FinishedPhase[] = [];
  const running: Running[] = [];
  const named = (name: string | undefined): Running | undefined => running.find((phase) => phase.name === name);

  for (const phase of phases) {
    const { name } = phase;
    const previous = running.at(-1);
    const overlapped = named(phase.overlaps);
    const needed = phase.needs.map((need) => named(need)?.output);
    const started = Promise.all([overlapped === previous ? previous?.started : previous?.output, ...needed]);
    const shared = new Shared();
    const earlier = { seat: (id: string) => overlapped?.seat(id), all: () => overlapped?.output } as Earlier<never>;

    const run = async (): Promise<unknown> => {
      const minutes = new Minutes(name, (caveat) => sitting.emit({ type: "caveat", ...caveat }));
      const scope = new Scope(sitting.scope);
      sitting.scope.checkOpen();
      const context = contextFor(sitting, minutes, scope, {
        outputs: () => Object.fromEntries(finished.map(({ minutes, output }) => [minutes.phase, output])),
        minutes: () => finished.map(({ minutes }) => minutes),
        earlier,
        share: (seat, item) => shared.slot(seat).fill(item),
      });
      sitting.emit({ type: "phase-start", phase: name, at: sitting.clock.now() });
      const output = (await phase.run(context)) ?? null;
      await previous?.output;
      sitting.scope.checkOpen();
      scope.close();
      await sitting.journal.append({ type: "phase", name, at: sitting.clock.now(), output: asJson(output) });
      finished.push({ minutes, output });
      sitting.emit({ type: "phase-end", phase: name, at: sitting.clock.now() });
      return output;
    };

    const output = started.then(run);
    output.catch((error: unknown) => {
      sitting.halt(
        error instanceof Halt
          ? error
          : new Halt("phase-failed", `The phase "${name}" threw: ${messageOf(error)}`, [], error),
      );
    });
    const itemFor = (id: string): Promise<unknown> =>
      output.then((items) => (Array.isArray(items) ? items.find((item) => item?.seat === id) : undefined));
    running.push({ name, started, output, seat: (id) => Promise.race([shared.slot(id).value, itemFor(id)]) });
  }

  await running.at(-1)?.output;
  return finished;
}

/** Refuses what the journal would silently lose, such as a Map. */
function asJson(output: unknown): unknown {
  const values = new Set([output]);
  for (const value of values) {
    if (value instanceof Map || value instanceof Set || typeof value === "bigint") {
      throw new Error(`It returned a ${value.constructor.name}, and a phase's output must be plain JSON.`);
    }
    if (typeof value === "object" && value) for (const inner of Object.values(value)) values.add(inner);
  }
  return output;
}

interface Slot {
  value: Promise<unknown>;
  fill(item: unknown): void;
}

/** The items that a phase has shared, or has yet to, by seat. */
class Shared {
  readonly #slots = new Map<string, Slot>();

  slot(seat: string): Slot {
    return ensured(this.#slots, seat, () => {
      let fill!: Slot["fill"];
      const value = new Promise((resolve) => {
        fill = resolve;
      });
      return { value, fill };
    });
  }
}
