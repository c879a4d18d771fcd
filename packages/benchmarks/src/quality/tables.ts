import { pairedDifference, proportion } from "../../../protocols/src/decide/evaluation/statistics.ts";
import { figure, percent, printTable } from "../markdown.ts";
import type { Answers, CouncilCase, Marks } from "./measure-answers.ts";
import type { ReadCase } from "./measure-readers.ts";
import type { Spent } from "./turns.ts";
import { withoutChair } from "./without-chair.ts";

/** Whether each case was right, by its id. */
type Row = Map<string, boolean>;

/** Prints the right answers of each row by workload, then each council against the best member asked plainly. */
export function printAnswers({ plain, councils }: Answers, workloads: ReadonlyMap<string, readonly string[]>): void {
  const members = [...plain].map(([id, marks]): [string, Row] => [`${id}, asked plainly`, rowOf(marks)]);
  const rows = [...members];
  if (members.length > 1) rows.push(["Any member right, asked plainly", anyOf(members)]);
  const gains: string[] = [];
  for (const [name, cases] of councils) {
    const seated = [...(cases[0]?.seated.keys() ?? [])].map((seat): [string, Row] => [
      `${seat}, seated in ${name}`,
      new Map(cases.map(({ id, seated }) => [id, !!seated.get(seat)?.isRight])),
    ]);
    const council: Row = new Map(cases.map(({ id, mark }) => [id, mark.isRight]));
    rows.push(...seated, [`Any member right, seated in ${name}`, anyOf(seated)], [`**${name}**`, council]);
    for (const [design, choose] of Object.entries(withoutChair)) {
      const marks = cases.map((run): [string, boolean] => [run.id, !!run.seated.get(choose(run) ?? "")?.isRight]);
      rows.push([`${name}, delivering ${design}`, new Map(marks)]);
    }
    gains.push(...gainOver(members, name, council), byStatus(name, cases));
  }
  printTable(
    ["Right answers", ...workloads.keys(), "All, with the 95% interval"],
    rows.map(([name, row]) => [
      name,
      ...[...workloads.values()].map((ids) => count(ids.flatMap((id) => row.get(id) ?? []))),
      share([...row.values()]),
    ]),
  );
  for (const gain of gains) console.log(`${gain}\n`);
}

export function printReaders(rows: ReadonlyMap<string, readonly ReadCase[]>): void {
  printTable(
    ["Readers", "Questions", "Agreeing pairs found", "Differing pairs merged"],
    [...rows].map(([name, cases]) => [
      name,
      String(cases.length),
      share(cases.flatMap(({ agreeing }) => agreeing)),
      share(cases.flatMap(({ differing }) => differing)),
    ]),
  );
}

export function printSpent(spent: ReadonlyMap<string, Spent>): void {
  const rows = [...spent]
    .filter(([, { calls }]) => calls > 0)
    .map(([id, { calls, inputTokens, outputTokens, seconds }]) => [
      id,
      ...[calls, inputTokens, outputTokens, seconds].map((value) => figure(value)),
      figure(outputTokens / seconds, 1),
    ]);
  if (!rows.length) console.log("No model was called.\n");
  else
    printTable(["Generated in this run", "Calls", "Tokens in", "Tokens out", "Seconds", "Tokens out a second"], rows);
}

/** Whether a verdict's status tells its right answers from its wrong ones. */
function byStatus(name: string, cases: readonly CouncilCase[]): string {
  const right = (isComplete: boolean): string =>
    count(
      cases.filter(({ verdict }) => (verdict?.status === "complete") === isComplete).map(({ mark }) => mark.isRight),
    );
  return `${name} was right on ${right(true)} of its complete verdicts, and on ${right(false)} of the others.`;
}

function rowOf(marks: Marks): Row {
  return new Map([...marks].map(([id, { isRight }]) => [id, isRight]));
}

/** The cases that every row has, each right if any row has it right. */
function anyOf(rows: readonly [string, Row][]): Row {
  return new Map(sharedIds(rows).map((id) => [id, rows.some(([, row]) => row.get(id))]));
}

function sharedIds(rows: readonly [string, Row][]): string[] {
  return [...(rows[0]?.[1].keys() ?? [])].filter((id) => rows.every(([, row]) => row.has(id)));
}

/** The best member is picked with hindsight, on the same cases. */
function gainOver(members: readonly [string, Row][], name: string, council: Row): string[] {
  const ids = sharedIds([...members, [name, council]]);
  const scores = (row: Row): number[] => ids.map((id) => Number(row.get(id)));
  const [least] = members
    .map(([member, row]) => ({ member, ...pairedDifference(scores(council), scores(row)) }))
    .sort((a, b) => a.value - b.value);
  if (!least || !ids.length) return [];
  const [value, low, high] = [least.value, least.low, least.high].map((gain) => figure(100 * gain));
  return [
    `${name} less its best member (${least.member}), on ${ids.length} cases: ${value} points (${low} to ${high}).`,
  ];
}

export function count(results: readonly boolean[]): string {
  return results.length ? `${results.filter(Boolean).length}/${results.length}` : "";
}

function share(results: readonly boolean[]): string {
  if (!results.length) return "";
  const { value, low, high } = proportion(results.map(Number));
  return `${count(results)}, ${percent(value, 0)} (${figure(100 * low)} to ${figure(100 * high)})`;
}
