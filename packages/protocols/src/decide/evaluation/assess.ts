import { SetupError } from "@enbanc/core";
import { shuffled } from "@enbanc/core/internal";
import { type BlocNumbers, blocNumbers } from "../calibration/blocs.ts";
import { calibrate, type Equivalence } from "../calibration/index.ts";
import { calibratedVote, plainVote, type Rule, type Voter } from "../rules.ts";
import type { Evaluation, Score } from "./evaluation.ts";
import { findingOn } from "./finding.ts";
import { type Replayed, ruleReplayer } from "./replay-rule.ts";
import { calibrationOf, mean, pairedDifference, proportion } from "./statistics.ts";

/** One round's answers to a case, and what each cost, in the order of the seats. */
export interface Round {
  answers: readonly unknown[];
  usd: readonly (number | null)[];
}

export interface AnsweredCase extends Round {
  correct: unknown;
  /** The round of debate, if there was one. */
  revised?: Round;
}

export interface AssessOptions {
  equivalent?: Equivalence;
  minGain?: number;
  seed?: number;
  debate?: boolean;
}

/** How one way of answering did on one case. */
interface Result {
  right: number;
  calls: number;
  usd: number | null;
}

export const fewestCases = 5;
const foldCount = 5;
/** Seats are redundant if dropping them loses at most this much accuracy, and adds at most this share to the cost. */
const negligible = { accuracy: 0.002, cost: 0.02 };

export function checkEnough(cases: number): void {
  if (cases < fewestCases)
    throw new SetupError(`An evaluation needs at least ${fewestCases} cases, and there are ${cases}.`);
}

/** Scores the members and the ways of combining them. No case is decided with a profile that has seen it. */
export function assess(
  voters: readonly Voter[],
  given: readonly AnsweredCase[],
  { equivalent, minGain, seed = 0, debate }: AssessOptions,
): Omit<Evaluation, "source" | "unfinished"> {
  const cases = shuffled(seed, "folds", given).map((heard) => ({
    ...heard,
    blocs: blocNumbers(heard.answers, heard.correct, equivalent),
  }));
  const labelled = cases.map(({ blocs }) => ({
    answers: Object.fromEntries(voters.map(({ member }, seat) => [member, blocs[seat]])),
    correct: 0,
  }));
  const rules = Array.from({ length: foldCount }, (_, fold) =>
    calibratedVote(calibrate(labelled.filter((_, at) => at % foldCount !== fold)), { minGain }),
  );
  const play = (folds: readonly Rule[], absent?: number[]): (Replayed & Result)[] => {
    const players = folds.map((rule) => ruleReplayer(rule, voters, absent));
    return cases.map((heard, at) => {
      const replayed = (players[at % players.length] as (blocs: BlocNumbers) => Replayed)(heard.blocs);
      return {
        ...replayed,
        calls: replayed.asked.length,
        usd: total(replayed.asked.map((seat) => heard.usd[seat])),
      };
    });
  };

  const alone = voters
    .map(({ member }, seat) => ({
      member,
      seat,
      results: cases.map(({ blocs, usd }) => ({ right: Number(blocs[seat] === 0), calls: 1, usd: usd[seat] ?? null })),
    }))
    .sort((a, b) => accuracyOf(b.results) - accuracyOf(a.results) || billOf(a.results) - billOf(b.results));
  const score = (name: string, kind: Score["kind"], results: readonly Result[]): Score => ({
    name,
    kind,
    accuracy: proportion(rightOf(results)),
    gain: pairedDifference(rightOf(results), rightOf(alone[0]?.results ?? [])),
    calls: mean(results.map(({ calls }) => calls)),
    usd: usdOf(results),
  });

  const votes = play([plainVote()]);
  const recount = ruleReplayer(plainVote(), voters);
  const debated = cases.map(({ revised, answers, correct, usd }, at): Result => {
    if (!revised) return votes[at] as Result;
    const calls = answers.length + answers.filter((answer) => answer !== null).length;
    return {
      right: recount(blocNumbers(revised.answers, correct, equivalent)).right,
      calls,
      usd: total([...usd, ...revised.usd]),
    };
  });

  const decisions = play(rules);
  const absent: number[] = [];
  for (const { seat } of alone.slice(1).reverse()) {
    if (isAsGood(play(rules, [...absent, seat]), decisions)) absent.push(seat);
  }

  const members = alone.map(({ member, seat, results }) => ({
    ...score(member, "member", results),
    unanswered: cases.filter(({ blocs }) => blocs[seat] === null).length,
  }));
  const calibrated = score("Calibrated council", "calibrated", decisions);
  return {
    cases: cases.length,
    folds: foldCount,
    members,
    majority: score("Majority", "majority", votes),
    calibrated,
    debate: debate ? score("Majority after debate", "debate", debated) : null,
    calibration: calibrationOf(decisions),
    redundant: absent.map((seat) => voters[seat]?.member as string),
    ...findingOn(calibrated, members[0] as Score, cases.length),
    profile: calibrate(labelled),
  };
}

/** Null if any amount is unknown. */
export function total(amounts: readonly (number | null | undefined)[]): number | null {
  return amounts.reduce(
    (sum: number | null, usd) => (sum === null || usd === null || usd === undefined ? null : sum + usd),
    0,
  );
}

function rightOf(results: readonly Result[]): number[] {
  return results.map(({ right }) => right);
}

function accuracyOf(results: readonly Result[]): number {
  return mean(rightOf(results));
}

function usdOf(results: readonly Result[]): number | null {
  const sum = total(results.map(({ usd }) => usd));
  return sum === null ? null : sum / results.length;
}

function billOf(results: readonly Result[]): number {
  return usdOf(results) ?? 0;
}

function isAsGood(without: readonly Result[], withAll: readonly Result[]): boolean {
  const costsMore = billOf(withAll) > 0 && billOf(without) > billOf(withAll) * (1 + negligible.cost);
  return !costsMore && accuracyOf(without) >= accuracyOf(withAll) - negligible.accuracy;
}
