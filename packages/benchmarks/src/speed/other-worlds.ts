import { testClock } from "enbanc/mock";
import { figure, judged, percent, printTable, times } from "../markdown.ts";
import { fastClock, openEndpoint } from "../simulation/endpoint.ts";
import { healthy, instant, speeds, stalling, type World } from "../simulation/world.ts";
import { councilOf, runEnbanc, type Seating, tribunalOf, warmUp } from "./contenders.ts";
import { extraCalls, meanOf, median, p95, type Sample, sample } from "./sample.ts";
import { follow, threeSteps } from "./schedules.ts";
import { virtually } from "./workloads.ts";

const runs = 300;

const others: [title: string, seats: number, change: Partial<World>][] = [
  ["3 seats", 3, {}],
  ["12 seats", 12, {}],
  ["Alike: 3 s, 70 tokens a second", 5, { speeds: speeds([3], [70]) }],
  ["Quick: 0.2 to 1.5 s, 400 to 120", 5, { speeds: speeds([0.2, 0.3, 0.5, 0.8, 1.5], [400, 300, 200, 150, 120]) }],
  ["Slow to start: 5 to 30 s", 5, { speeds: speeds([5, 10, 15, 20, 30], [160, 90, 70, 55, 45]) }],
  ["Steady: sigma 0.1", 5, { sigma: 0.1 }],
  ["Erratic: sigma 0.8", 5, { sigma: 0.8 }],
  ["Replies three times as long", 5, { sizes: { ...healthy.sizes, opinion: 9000, review: 3000, answer: 7500 } }],
];

function extra(samples: readonly Sample[]): string {
  return judged(percent(extraCalls(samples)), extraCalls(samples) <= 0.05);
}

/** The ten councils that follow a sudden slowdown of every model, over many such events. */
async function afterSlowdown(factor: number): Promise<Sample[]> {
  const slow = healthy.speeds.map(({ firstTokenSeconds, tokensPerSecond }) => ({
    firstTokenSeconds: firstTokenSeconds * factor,
    tokensPerSecond,
  }));
  const samples: Sample[] = [];
  for (let event = 0; event < 20; event++) {
    const clock = testClock();
    const run = (world: World, seed: number): Promise<Sample> =>
      runEnbanc(councilOf(5), { world, clock }, 100 * event + seed);
    await sample(20, 1, (seed) => run(healthy, 50 + seed));
    samples.push(...(await sample(10, 1, (seed) => run({ ...healthy, speeds: slow }, seed))));
  }
  return samples;
}

/** On loopback, in a process that is blocked for five simulated seconds in every ten. */
export async function printWhileBusy(): Promise<void> {
  const endpoint = await openEndpoint();
  await warmUp(endpoint);
  const blocker = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100), 200);
  const trial = { world: healthy, clock: fastClock(50), endpoint };
  const samples = await sample(50, 10, (seed) => runEnbanc(councilOf(5), trial, seed)).finally(() => {
    clearInterval(blocker);
    endpoint.close();
  });
  console.log(`Extra calls in a process that is blocked half the time: ${extra(samples)}\n`);
}

/** Councils under other assumptions than the headline's, against the schedule of three steps. */
export async function printOtherWorlds(): Promise<void> {
  const rows: string[][] = [];
  for (const [title, seats, change] of others) {
    const seating = councilOf(seats);
    const [well, ill] = [
      { ...healthy, ...change },
      { ...stalling, ...change },
    ];
    const baseline = (world: World): Sample[] =>
      Array.from({ length: runs }, (_, at) => follow(threeSteps(seats), world, at + 1));
    const warm = await virtually({ seating, world: well }, runs, "warm");
    const cold = await virtually({ seating, world: well }, runs / 2, "cold");
    const stalled = await virtually({ seating, world: ill }, runs, "warm");
    const ratios = [median(baseline(well)) / median(warm), p95(baseline(ill)) / p95(stalled)];
    rows.push([title, ...ratios.map(times), extra(warm), extra(cold)]);
  }
  for (const factor of [2, 10])
    rows.push([`Every wait suddenly ${factor}× as long`, "", "", extra(await afterSlowdown(factor)), ""]);
  printTable(
    ["Council, other assumptions", "Median", "95th, stalling", "Extra calls, warm", "Extra calls, cold"],
    rows,
  );
}

/** How input grows with the panel and with the rounds. */
export async function printGrowth(): Promise<void> {
  const row = async (title: string, sizes: number[], seatingOf: (size: number) => Seating): Promise<string[]> => {
    const cells: string[] = [];
    for (const size of sizes) {
      const samples = await virtually({ seating: seatingOf(size), world: instant }, 3, "cold");
      cells.push(`${size}: ${figure(meanOf(samples, ({ inputCharacters }) => inputCharacters) / size)}`);
    }
    return [title, cells.join("; ")];
  };
  printTable(
    ["Input characters", "By size"],
    [
      await row("Council, per seat", [5, 12, 32, 64], councilOf),
      await row("Tribunal of 3 rounds, per seat", [5, 12, 32, 64], (seats) => tribunalOf({ seats })),
      await row("Tribunal of 5 seats, per round", [3, 7, 12, 20], (rounds) => tribunalOf({ rounds })),
    ],
  );
}
