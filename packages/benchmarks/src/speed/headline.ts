import { figure, judged, percent, printTable, times } from "../markdown.ts";
import { usd } from "../simulation/account.ts";
import { estimateErrors, extraCalls, meanOf, median, p95, type Sample } from "./sample.ts";
import { type Contest, inVirtualTime, type Name, onLoopback, workloads } from "./workloads.ts";

type Measure = (samples: readonly Sample[]) => number;

const input: Measure = (samples) => meanOf(samples, ({ inputCharacters }) => inputCharacters);
const firstWord: Measure = (samples) => median(samples, "firstWord");
const mostInput = 300_000;
const mostExtra = 0.05;

const targets: [title: string, workload: Name, measure: Measure, ratio: number][] = [
  ["Council of 5, median", "council", median, 1.05],
  ["Council of 5, first word", "council", firstWord, 1.2],
  ["Council of 5, fast pace, median", "fast", median, 1.7],
  ["Council of 5, stalling, 95th percentile", "stalling", p95, 2],
  ["Council of 12, input", "wide", input, 2],
  ["Tribunal, input (at most 300,000)", "tribunal", input, 1_078_960 / mostInput],
  ["Tribunal, median", "tribunal", median, 1.7],
  ["Tribunal, stalling, median", "tribunalStalling", median, 2],
  ["Tribunal, agreeing in round 1, median", "agreeing", median, 2.5],
];

function figures(contender: string, samples: readonly Sample[]): string[] {
  return [
    contender,
    ...[median, p95, firstWord].map((measure) => `${figure(measure(samples), 1)} s`),
    figure(
      meanOf(samples, ({ calls }) => calls),
      1,
    ),
    figure(input(samples)),
    `$${figure(meanOf(samples, usd), 3)}`,
  ];
}

function printFigures(contests: Record<Name, Contest>): void {
  const rows = Object.entries(contests).flatMap(([name, { enbanc, baseline, core }]) => {
    const { title, runs } = workloads[name as Name];
    const others = core
      ? [figures("original", baseline), figures("its core", core)]
      : [figures("llm-council", baseline)];
    // These two are set against the baseline of the rows above them.
    const shown = name === "fast" || name === "agreeing" ? [] : others;
    return [[`${title} (${runs} runs)`, ...figures("enbanc", enbanc)], ...shown.map((row) => ["", ...row])];
  });
  printTable(["Workload", "Contender", "Median", "95th", "First word", "Calls", "Input characters", "Billed"], rows);
}

function printRatios(loopback: Record<Name, Contest>, ...virtual: Record<Name, Contest>[]): void {
  const columns = [loopback, ...virtual];
  const rows = targets.map(([title, name, measure, target]) => {
    const ratios = columns.map(({ [name]: { enbanc, baseline } }) => measure(baseline) / measure(enbanc));
    const { enbanc, core } = loopback[name];
    // The schedule of three steps has no prompts, so input is compared on loopback alone.
    const cells = ratios.map((ratio) => (Number.isNaN(ratio) ? "" : judged(times(ratio), ratio >= target)));
    return [title, times(target), ...cells, core ? times(measure(core) / measure(enbanc)) : ""];
  });
  const extra = columns.map(({ council, wide, tribunal }) =>
    Math.max(...[council, wide, tribunal].map(({ enbanc }) => extraCalls(enbanc))),
  );
  const cells = extra.map((share) => judged(percent(share), share <= mostExtra));
  printTable(
    ["Baseline ÷ enbanc", "Target", "Loopback", "Virtual, warm", "Virtual, cold", "Against the core alone"],
    [...rows, ["Extra calls when healthy, worst workload", percent(mostExtra, 0), ...cells, ""]],
  );
}

function printEstimates(contests: Record<Name, Contest>): void {
  const rows = (["council", "fast", "wide", "tribunal", "agreeing"] as const).map((name) => {
    const { enbanc } = contests[name];
    const reported = meanOf(enbanc, (_, { own }) => Number(own?.usd)) / meanOf(enbanc, usd);
    return [workloads[name].title, ...estimateErrors(enbanc), times(reported)];
  });
  printTable(["Estimate against the bill", "Input tokens", "Output tokens", "Cost", "Verdict's cost ÷ bill"], rows);
}

export async function printHeadline(): Promise<void> {
  const loopback = await onLoopback();
  printFigures(loopback);
  printRatios(loopback, await inVirtualTime("warm"), await inVirtualTime("cold"));
  printEstimates(loopback);
}
