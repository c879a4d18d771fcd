import { type Outcomes, outcomesOf, overLevels, sum } from "./difficulty.ts";
import type { Pattern, Skills } from "./fit-skills.ts";

/** How two members compared on the cases that both answered. */
export interface Pair {
  a: number;
  b: number;
  answered: number;
  agreed: number;
  bothWrong: number;
  sameWrong: number;
  /** The chance that one simply repeats the other. */
  echo: number;
}

export function countPairs(patterns: readonly Pattern[], members: number): Pair[] {
  const pairs: Pair[] = [];
  for (let a = 0; a < members; a++) {
    for (let b = a + 1; b < members; b++)
      pairs.push({ a, b, answered: 0, agreed: 0, bothWrong: 0, sameWrong: 0, echo: 0 });
  }
  for (const { blocs, count } of patterns) {
    for (const pair of pairs) {
      const [x, y] = [blocs[pair.a] as number, blocs[pair.b] as number];
      if (x < 0 || y < 0) continue;
      pair.answered += count;
      if (x === y) pair.agreed += count;
      if (x > 0 && y > 0) pair.bothWrong += count;
      if (x > 0 && x === y) pair.sameWrong += count;
    }
  }
  return pairs;
}

/** The odds that two wrong answers differ, among members that do not echo each other. */
export function fitScatter(pairs: readonly Pair[]): number {
  const weighed = (count: (pair: Pair) => number): number =>
    sum(pairs.map((pair) => count(pair) * (1 - pair.echo) ** 2));
  const same = weighed((pair) => pair.sameWrong);
  return (weighed((pair) => pair.bothWrong) - same + 0.5) / (same + 0.5);
}

/** Sets each pair's echo: its agreement beyond what skill, difficulty and scatter predict, less what chance explains. */
export function fitEchoes(
  pairs: readonly Pair[],
  { skills, spread }: Skills,
  silences: readonly number[],
  scatter: number,
): Pair[] {
  const outcomes = skills.map((skill, member) => outcomesOf(skill, spread, silences[member] as number));
  return pairs.map((pair) => {
    const both = (chance: (a: Outcomes, b: Outcomes) => number): number =>
      overLevels((level) => chance(outcomes[pair.a]?.[level] as Outcomes, outcomes[pair.b]?.[level] as Outcomes));
    const expected =
      both((a, b) => a.right * b.right + (a.wrong * b.wrong) / (1 + scatter)) /
      both((a, b) => (1 - a.silent) * (1 - b.silent));
    const excess = (pair.agreed / pair.answered - expected) / (1 - expected);
    // James-Stein shrinkage, harder where there are more pairs among which one can stand out by luck.
    const noise = (Math.log(skills.length) * expected) / (1 - expected) / pair.answered;
    return { ...pair, echo: excess > 0 ? Math.min(0.99, Math.max(0, excess - noise / excess)) : 0 };
  });
}

/** Each member's independence: a third each for three copies of one model. */
export function voicesOf(pairs: readonly Pair[], members: number): number[] {
  const copies = new Array<number>(members).fill(1);
  for (const { a, b, echo } of pairs) for (const at of [a, b]) copies[at] = (copies[at] as number) + echo ** 2;
  return copies.map((count) => 1 / count);
}
