import { testClock } from "enbanc/mock";
import { fastClock, openEndpoint } from "../simulation/endpoint.ts";
import { healthy, stalling, type World } from "../simulation/world.ts";
import { councilOf, runEnbanc, runPeer, type Seating, tribunalOf, warmUp } from "./contenders.ts";
import { type Sample, sample } from "./sample.ts";
import { follow, originalCore, originalTribunal, type Schedule, threeSteps } from "./schedules.ts";

interface Workload {
  title: string;
  world: World;
  seating: Seating;
  /** For a council, which is set against llm-council. A tribunal is set against the original's schedule. */
  seats?: number;
  /** On loopback. Virtual time takes six times as many. */
  runs: number;
}

export const workloads = {
  council: { title: "Council of 5", world: healthy, seating: councilOf(5), seats: 5, runs: 150 },
  fast: { title: "The same, fast pace", world: healthy, seating: councilOf(5, "fast"), seats: 5, runs: 150 },
  stalling: { title: "The same, stalling", world: stalling, seating: councilOf(5), seats: 5, runs: 300 },
  wide: { title: "Council of 12", world: healthy, seating: councilOf(12), seats: 12, runs: 20 },
  tribunal: { title: "Tribunal 5/3/3", world: healthy, seating: tribunalOf(), runs: 50 },
  tribunalStalling: { title: "The same, stalling", world: stalling, seating: tribunalOf(), runs: 50 },
  agreeing: {
    title: "The same, agreeing in round 1",
    world: { ...healthy, agrees: true },
    seating: tribunalOf({ allRounds: false }),
    runs: 50,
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

function scheduled({ seats, world }: Workload, runs: number): Omit<Contest, "enbanc"> {
  if (seats) return { baseline: followed(threeSteps(seats), world, runs) };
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
  const peers = new Map<World, Map<number, Sample[]>>();
  await warmUp(endpoint);
  return each(async (workload) => {
    const { seating, seats, world, runs } = workload;
    const trial = { world, clock: fastClock(scale), endpoint };
    const width = seats && seats > 5 ? atOnce / 2 : atOnce;
    const enbanc = await sample(runs, width, (seed) => runEnbanc(seating, trial, seed));
    if (!seats) return { enbanc, ...scheduled(workload, runs) };
    const known = peers.get(world) ?? new Map<number, Sample[]>();
    const baseline = known.get(seats) ?? (await sample(runs, 2 * width, (seed) => runPeer(seats, trial, seed)));
    peers.set(world, known.set(seats, baseline));
    return { enbanc, baseline };
  }).finally(endpoint.close);
}

/** On a simulated clock, where the figures are the same on any machine. A cold run starts with nothing learned. */
export function inVirtualTime(start: "warm" | "cold"): Promise<Record<Name, Contest>> {
  return each(async (workload) => {
    const runs = 6 * workload.runs;
    return { enbanc: await virtually(workload, runs, start), ...scheduled(workload, runs) };
  });
}

export function virtually(
  { seating, world }: Pick<Workload, "seating" | "world">,
  runs: number,
  start: "warm" | "cold",
): Promise<Sample[]> {
  const clock = testClock();
  return sample(runs, 1, (seed) => runEnbanc(seating, { world, clock: start === "warm" ? clock : testClock() }, seed));
}
