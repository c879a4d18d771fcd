import { setImmediate } from "node:timers/promises";
import {
  type Budget,
  DeliberationError,
  memoryStore,
  type Run,
  type RunEvent,
  type Store,
  sharedBudget,
  type Verdict,
} from "enbanc";
import { testClock } from "enbanc/mock";
import { billed, Hosts } from "./hosts.ts";
import { Lookups } from "./lookups.ts";
import { accountFaults, endingFaults, repeatFaults, verdictFaults } from "./oracle.ts";
import { drawPanel, presetNames } from "./panels.ts";
import { Dice } from "./scale.ts";

type Clock = ReturnType<typeof testClock>;

export interface Trial {
  /** How each sitting of the run ended: a status or an error code. */
  endings: string[];
  hosts: Hosts;
  lookups: Lookups;
  faults: string[];
}

const eventTypes = [
  "run-start",
  "phase-start",
  "phase-end",
  "call-start",
  "call-end",
  "tool-start",
  "tool-end",
  "caveat",
  "answer",
  "answer-reset",
] as const;
const day = 86_400_000;

/** What a promise settles to. Throws if it cannot settle, since nothing is left to happen or a day has passed. */
export async function outcomeOf<Value>(result: Promise<Value>, clock: Clock): Promise<Value | Error> {
  let outcome: { value: Value | Error } | undefined;
  const keep = (value: Value | Error): unknown => (outcome = { value });
  result.then(keep, keep);
  for (let idle = 0; !outcome; idle = clock.pending ? 0 : idle + 1) {
    if (idle > 20 || clock.now() > day) throw new Error("The run hangs.");
    await setImmediate();
  }
  return outcome.value;
}

/** One seeded run under faults, with a tool for every third seed. If it fails it is resumed, once under the same faults and then with none. */
export async function trial(seed: number): Promise<Trial> {
  const dice = new Dice(seed);
  const hosts = new Hosts(dice, dice.pick([0.05, 0.15, 0.3, 0.3]));
  const clock = testClock();
  const lookups = new Lookups(dice, clock);
  const preset = presetNames[seed % presetNames.length] as string;
  const panel = drawPanel(preset, dice, (mock) => hosts.serve(mock), seed % 3 ? undefined : lookups.lookUp);
  const disk = unreliable(dice.chance(0.06) ? dice.between(0, 40) : Infinity, dice.pick([0, 0, 300]), clock);
  const council = panel.council.store(disk.store);
  const usd = dice.chance(0.5) ? council.estimate(panel.task).pricedUsd * dice.pick([1.01, 1.3, 2, 4]) : undefined;
  const shared = usd !== undefined && dice.chance(0.3) ? sharedBudget({ usd }) : undefined;
  const tight: Budget = {
    ...(shared ? { shared } : { usd }),
    seconds: dice.chance(0.2) ? dice.between(4, 90) : undefined,
  };

  const found: Trial = { endings: [], hosts, lookups, faults: [] };
  for (const sitting of [0, 1, 2]) {
    const isCalm = sitting === 2;
    if (isCalm) hosts.failing = 0;
    // Past any pause that a host asked for.
    await new Promise((resolve) => clock.after(120_000, () => resolve(undefined)));
    const run = council.start(panel.task, { id: "run", seed, clock, budget: isCalm ? {} : tight });
    const stopMeddling = isCalm ? undefined : meddle(run, dice, clock);
    const ending = await outcomeOf<Verdict>(run.result, clock);
    stopMeddling?.();
    const [sent, written] = [hosts.log.length, disk.appends];
    const events: RunEvent[] = [];
    for await (const event of run) events.push(event);
    if (clock.pending) found.faults.push("A timer is left.");
    await setImmediate();
    if (hosts.log.length > sent || disk.appends > written) found.faults.push("Work went on after the end.");

    found.faults.push(...endingFaults(ending, events, hosts.log), ...lookups.faults(disk.hasFailed));
    // A shared budget counts estimates, which fall short where a host bills a whole reply that nobody waited for.
    const spent = shared?.spent ?? billed(hosts.log);
    if (!isCalm && spent > (usd ?? Infinity) + 1e-9) found.faults.push(`${spent} was spent, over the cap of ${usd}.`);
    if (shared && Math.abs(Object(shared).keptBack) > 1e-9) found.faults.push("Money is still held back.");
    if (ending instanceof Error && !DeliberationError.is(ending)) return found;
    found.endings.push(DeliberationError.is(ending) ? ending.code : ending.status);
    found.faults.push(...accountFaults(ending.usage, run.record?.entries ?? [], hosts.log, disk.hasFailed));
    if (!disk.hasFailed) found.faults.push(...repeatFaults(hosts.log));
    if (!DeliberationError.is(ending)) {
      // A first reply that the store lost may have failed when it was asked for again.
      if (disk.hasFailed) panel.closesEarly.push(hosts.log[0]?.request.phase as string);
      found.faults.push(...verdictFaults(ending, panel, hosts.log, sitting === 0));
      const replayed = await council.replay(run.record as never).result.catch((error: Error) => error.message);
      if (JSON.stringify(replayed) !== JSON.stringify(ending)) found.faults.push("The replay differs.");
      return found;
    }
    if (isCalm) found.faults.push(`With nothing in its way, the resumed run failed: ${ending.message}`);
    disk.mend();
  }
  return found;
}

/** Listeners that throw, and aborts at a time or from inside an event. Returns a function that ends the threat. */
export function meddle(run: Run, dice: Dice, clock: Clock): (() => void) | undefined {
  if (dice.chance(0.2)) {
    const thrown = dice.pick([new Error("A listener's bug."), Object.create(null)]);
    for (const type of eventTypes) {
      run.on(type, () => Promise.reject(thrown));
      run.on(type, () => {
        throw thrown;
      });
    }
  }
  if (dice.chance(0.12)) {
    let left = dice.pick([1, 1, 2, 3, 5, 9]);
    run.on(dice.pick(eventTypes), () => --left || run.abort());
  }
  return dice.chance(0.08) ? clock.after(dice.between(0, 24) * 500, () => run.abort()) : undefined;
}

/** A store whose writes take time, and fail after so many until it is mended. */
function unreliable(lasts: number, ms: number, clock: Clock) {
  const kept = memoryStore();
  let left = lasts;
  const append: Store["append"] = async (id, lines) => {
    disk.appends += 1;
    if (ms) await new Promise((resolve) => clock.after(ms, () => resolve(undefined)));
    if (left-- > 0) return kept.append(id, lines);
    disk.hasFailed = true;
    throw new Error("The disk is full.");
  };
  const mend = (): void => {
    left = Infinity;
  };
  const disk = { store: { ...kept, append }, appends: 0, hasFailed: false, mend };
  return disk;
}
