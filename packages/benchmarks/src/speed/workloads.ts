import { testClock } from "enbanc/mock";
import { fastClock, openEndpoint } from "../simulation/endpoint.ts";
import { healthy, instant, stalling, type World } from "../simulation/world.ts";
import {
  agreedCouncil,
  councilOf,
  equalCouncil,
  runEnbanc,
  runPeer,
  type Seating,
  tribunalOf,
  warmUp,
} from "./contenders.ts";
import { type Sample, sample } from "./sample.ts";
import { follow, originalCore, originalTribunal, type Schedule, threeSteps } from "./schedules.ts";

interface Workload {
  title: string;
  world: World;
  seating: Seating;
  /** For a council, which is set against llm-council. A tribunal is set against the original's schedule. */
  seats?: number;
  runs: { virtual: number; loopback: number };
}

const ofFive = { world: healthy, seating: councilOf(5), seats: 5, runs: { virtual: 400, loopback: 48 } };
const tribunal = { world: healthy, seating: tribunalOf(), runs: { virtual: 150, loopback: 16 } };

export const workloads = {
  equal: { ...ofFive, title: "Typed council of 5, equal outputs", seating: equalCouncil },
  agreed: { ...ofFive, title: "Typed council of 5, agreeing by `agreeOn`", seating: agreedCouncil },
  council: { ...ofFive, title: "Council of 5" },
  keeps: { ...ofFive, title: "Council of 5, the chair keeps an answer", world: { ...healthy, keeps: true } },
  fast: { ...ofFive, title: "Council of 5, fast pace", seating: councilOf(5, "fast") },
  stalling: { ...ofFive, title: "Council of 5, stalling", world: stalling, runs: { virtual: 1500, loopback: 160 } },
  wide: {
    world: healthy,
    title: "Council of 12",
    seating: councilOf(12),
    seats: 12,
    runs: { virtual: 100, loopback: 16 },
  },
  tribunal: { ...tribunal, title: "Tribunal, two advocates revise", world: { ...healthy, revising: 2 } },
  tribunalStalling: { ...tribunal, title: "Tribunal, stalling", world: { ...stalling, revising: 2 } },
  agreeing: {
    ...tribunal,
    title: "Tribunal, agreeing in round 1",
    world: { ...healthy, agrees: true },
    seating: tribunalOf({ allRounds: false }),
  },
} satisfies Record<string, Workload>;

export type Name = keyof typeof workloads;

export interface Contest {
  enbanc: Sample[];
  baseline: Sample[];
  /** For a tribunal: the original's core calls alone. */
  core?: Sample[];
}

const scale = 25;
/** Few enough that the processor is mostly idle, since a millisecond of it counts as `scale`. */
const atOnce = 16;

function followed(schedule: Schedule, world: World, runs: number): Sample[] {
  return Array.from({ length: runs }, (_, at) => follow(schedule, world, at + 1));
}

function originals(world: World, runs: number): Omit<Contest, "enbanc"> {
  return { baseline: followed(originalTribunal, world, runs), core: followed(originalCore, world, runs) };
}

async function each(contest: (workload: Workload) => Promise<Contest>): Promise<Record<Name, Contest>> {
  const contests: Record<string, Contest> = {};
  for (const [name, workload] of Object.entries(workloads)) contests[name] = await contest(workload);
  return contests as Record<Name, Contest>;
}

/** Through real clients and sockets. Each workload starts with nothing learned, and learns as its runs go by. */
export async function onLoopback(): Promise<Record<Name, Contest>> {
  const endpoint = await openEndpoint();
  const peers = new Map<string, Sample[]>();
  await warmUp(endpoint);
  return each(async (workload) => {
    const { seating, seats, world } = workload;
    const runs = workload.runs.loopback;
    const trial = { world, clock: fastClock(scale), endpoint };
    const width = seats && seats > 5 ? atOnce / 2 : atOnce;
    const enbanc = await sample(runs, width, (seed) => runEnbanc(seating, trial, seed));
    if (!seats) return { enbanc, ...originals(world, runs) };
    // Nothing else in a world bears on llm-council.
    const key = `${seats} ${world.stalling}`;
    const baseline = peers.get(key) ?? (await sample(runs, 2 * width, (seed) => runPeer(seats, trial, seed)));
    peers.set(key, baseline);
    return { enbanc, baseline };
  }).finally(endpoint.close);
}

/**
 * On a simulated clock, where the figures are the same on any machine. A cold run starts with nothing learned.
 * llm-council's time is computed from its three steps. Its bill never varies, so one run on instant models gives it.
 */
export async function inVirtualTime(start: "warm" | "cold"): Promise<Record<Name, Contest>> {
  const endpoint = await openEndpoint();
  return each(async (workload) => {
    const { seats, world } = workload;
    const runs = workload.runs.virtual;
    const enbanc = await virtually(workload, runs, start);
    if (!seats) return { enbanc, ...originals(world, runs) };
    const { bill } = await runPeer(seats, { world: instant, clock: fastClock(1), endpoint }, 1);
    return { enbanc, baseline: followed(threeSteps(seats), world, runs).map((run) => ({ ...run, bill })) };
  }).finally(endpoint.close);
}

export function virtually(
  { seating, world }: Pick<Workload, "seating" | "world">,
  runs: number,
  start: "warm" | "cold",
): Promise<Sample[]> {
  const clock = testClock();
  return sample(runs, 1, (seed) => runEnbanc(seating, { world, clock: start === "warm" ? clock : testClock() }, seed));
}
