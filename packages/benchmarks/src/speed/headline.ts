import { figure, judged, percent, printTable, times } from "../markdown.ts";
import { usd } from "../simulation/account.ts";
import { estimateErrors, extraCalls, meanOf, median, p95, type Sample } from "./sample.ts";
import { type Contest, inVirtualTime, type Name, onLoopback, workloads } from "./workloads.ts";

type Contests = Record<Name, Contest>;

interface Measure {
  of(samples: readonly Sample[]): number;
  show(value: number): string;
}

const seconds = (value: number): string => `${figure(value, 1)} s`;

const measures = {
  median: { of: median, show: seconds },
  "95th percentile": { of: p95, show: seconds },
  "first word": { of: (samples) => median(samples, "firstWord"), show: seconds },
  "input characters": { of: (samples) => meanOf(samples, ({ inputCharacters }) => inputCharacters), show: figure },
  billed: { of: (samples) => meanOf(samples, usd), show: (value) => `$${figure(value, 3)}` },
} satisfies Record<string, Measure>;

/** The target is for the baseline's figure divided by enbanc's. */
const rows: [workload: Name, measure: keyof typeof measures, target?: number][] = [
  ["equal", "median", 2],
  ["equal", "input characters", 10],
  ["agreed", "median", 1.4],
  ["council", "median", 1],
  ["council", "first word"],
  ["council", "billed"],
  ["keeps", "median", 1.2],
  ["fast", "median"],
  ["stalling", "95th percentile", 2],
  ["wide", "input characters", 2],
  ["wide", "median"],
  ["tribunal", "billed", 2],
  ["tribunal", "input characters", 3],
  ["tribunal", "median", 1.6],
  ["tribunalStalling", "median"],
  ["agreeing", "median"],
];

/** How far a verdict's cost may be from the bill. */
const mostCostError = 0.15;

/** A column of ratios for each set of contests. The figures beside them are those of the first. */
function printRatios(columns: Record<string, Contests>): void {
  const all = Object.values(columns);
  const lines = rows.map(([name, measure, target]) => {
    const { of, show }: Measure = measures[measure];
    const { enbanc, baseline, core } = (all[0] as Contests)[name];
    const ratios = all.map(({ [name]: contest }) => of(contest.baseline) / of(contest.enbanc));
    return [
      `${workloads[name].title}: ${measure}`,
      show(of(baseline)),
      show(of(enbanc)),
      target ? `${target}×` : "",
      ...ratios.map((ratio) => judged(times(ratio), ratio >= (target ?? 0))),
      core ? times(of(core) / of(enbanc)) : "",
    ];
  });
  printTable(["Workload", "Baseline", "enbanc", "Target", ...Object.keys(columns), "Against the core"], lines);
}

function printCosts(contests: Contests): void {
  const lines = Object.entries(contests).map(([name, { enbanc }]) => {
    const reported = meanOf(enbanc, (_, { own }) => Number(own?.usd)) / meanOf(enbanc, usd);
    return [
      workloads[name as Name].title,
      figure(enbanc.length),
      figure(
        meanOf(enbanc, ({ calls }) => calls),
        1,
      ),
      percent(extraCalls(enbanc)),
      judged(times(reported), Math.abs(reported - 1) <= mostCostError),
      estimateErrors(enbanc)[2],
    ];
  });
  printTable(["Workload", "Runs", "Calls", "Extra calls", "Reported cost ÷ bill", "Estimate against the bill"], lines);
}

export async function printHeadline(): Promise<void> {
  const warm = await inVirtualTime("warm");
  printRatios({ Warm: warm, Cold: await inVirtualTime("cold") });
  printCosts(warm);
}

/** The same workloads through real clients and sockets, with llm-council itself beside them. It needs an idle machine. */
export async function printLoopback(): Promise<void> {
  const contests = await onLoopback();
  printRatios({ Loopback: contests });
  printCosts(contests);
}
