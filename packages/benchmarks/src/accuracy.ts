// Prints the replayed tables of docs/accuracy.md: npx tsx packages/benchmarks/src/accuracy.ts FOLDER [FIRST_SEED]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { shuffled } from "@enbanc/core/internal";
import { calibrationOf } from "@enbanc/protocols/internal";
import { type Trial, tryCouncil } from "./accuracy/councils.ts";
import { tryJudges } from "./accuracy/judges.ts";
import { type Judgment, mean, type Recording, readLines } from "./accuracy/recordings.ts";
import { timeCalibration } from "./accuracy/speed.ts";

const [folder, firstSeed = "1"] = process.argv.slice(2);
if (!folder || !Number.isInteger(Number(firstSeed))) {
  console.error("Give the folder of recorded answers that docs/accuracy.md describes, and optionally a first seed.");
  process.exit(2);
}

const SPLITS = 20;
const RANDOM = { councils: 25, splits: 3 };
const seeds = Array.from({ length: SPLITS }, (_, at) => Number(firstSeed) + at);
const councils: { dataset: string; name: string; members: string[] }[] = JSON.parse(
  readFileSync(join(folder, "councils.json"), "utf8"),
);
const datasets = new Map(
  [...new Set(councils.map(({ dataset }) => dataset))].map((name) => [
    name,
    readLines<Recording>(folder, `answers-${name}.jsonl`),
  ]),
);

const percent = (share: number): string => (share * 100).toFixed(1);
const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);
const header = (...cells: string[]): void => console.log(`\n| ${cells.join(" | ")} |\n|${"---|".repeat(cells.length)}`);

const COLUMNS = ["Best member", "Majority", "Calibrated", "Calls of 5", "Calibration error"];
function figures(trials: readonly Trial[]): string[] {
  const of = (key: Exclude<keyof Trial, "marks">): number => mean(trials, (trial) => trial[key]);
  return [
    percent(of("best")),
    percent(of("majority")),
    percent(of("calibrated")),
    of("calls").toFixed(2),
    percent(of("error")),
  ];
}

header("Council", ...COLUMNS, "Pooled");
const named: Trial[][] = [];
const pooled = (trials: readonly Trial[]): number => calibrationOf(trials.flatMap(({ marks }) => marks)).error;
for (const { dataset, name, members } of councils) {
  const trials = await tryCouncil(datasets.get(dataset) ?? [], members, seeds);
  named.push(trials);
  row(`${dataset} ${name}`, ...figures(trials), percent(pooled(trials)));
}
row(...["Mean", ...figures(named.flat()), percent(mean(named, pooled))].map((cell) => `**${cell}**`));

header("Random councils", ...COLUMNS, "Worst council", "Worst split");
const gain = ({ calibrated, best }: Trial): number => calibrated - best;
for (const [dataset, rows] of datasets) {
  const drawn: Trial[][] = [];
  for (let draw = 0; draw < RANDOM.councils; draw++) {
    const members = shuffled(Number(firstSeed), `council/${draw}`, Object.keys(rows[0]?.answers ?? {})).slice(0, 5);
    const own = seeds.slice(0, RANDOM.splits).map((seed) => seed + (draw + 1) * 1000);
    drawn.push((await tryCouncil(rows, members, own)).map((trial) => ({ ...trial, marks: [] })));
  }
  const worst = [drawn.map((trials) => mean(trials, gain)), drawn.flat().map(gain)].map((gains) =>
    percent(Math.min(...gains)),
  );
  row(dataset, ...figures(drawn.flat()), ...worst);
}

header("LLMBar panel", "Right", "Calls of 10");
const pairs = readLines<Judgment>(folder, "judges-llmbar.jsonl").filter(({ category }) =>
  category.startsWith("LLMBar/"),
);
for (const [name, marks] of Object.entries(await tryJudges(pairs, seeds))) {
  row(name, percent(mean(marks, ({ right }) => right)), mean(marks, ({ calls }) => calls).toFixed(2));
}

header("Members", "Calibrating 10,000 cases", "One step of a decision");
for (const width of [5, 64]) {
  const ms = timeCalibration(datasets.get("mmlu-pro") ?? [], width);
  row(width, `${(ms.calibrate / 1000).toFixed(2)} s`, `${ms.step.toFixed(2)} ms`);
}
