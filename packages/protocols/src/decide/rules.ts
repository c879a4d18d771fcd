import { rounding } from "../rounding.ts";
import {
  type AskOptions,
  type Bloc,
  blocsOf,
  type Equivalence,
  nextToAsk,
  type Profile,
  posterior,
} from "./calibration/index.ts";

/** One vote, cast or not. `answer` is undefined until it is asked for, and null if none came. */
export interface Voter {
  /** Its name in a profile. */
  member: string;
  price?: number;
  weight: number;
  answer?: unknown;
}

/** A camp with its share of the votes asked for, or its chance of being right. */
export interface CountedBloc extends Bloc {
  support: number;
}

/** A way to decide. Live runs and evaluations use the same ones. */
export interface Rule {
  /** The voters to ask now, together. None once it is settled, unless the caller `insists`. */
  next(voters: readonly Voter[], insists?: boolean): number[];
  /** Strongest first. */
  count(voters: readonly Voter[]): CountedBloc[];
}

/** The strongest side, and any that tie with it. */
export function leadersOf(countedBlocs: readonly CountedBloc[]): CountedBloc[] {
  return countedBlocs.filter(({ support }) => (countedBlocs[0]?.support ?? 0) - support < rounding);
}

/** Plurality. It asks the cheapest voters that could settle it by agreeing, until the rest cannot change the result. */
export function plainVote(equivalent?: Equivalence): Rule {
  const weightOf = (voters: readonly (Voter | undefined)[]): number =>
    voters.reduce((total, voter) => total + (voter?.weight ?? 0), 0);
  const askedWeight = (voters: readonly Voter[]): number =>
    weightOf(voters.filter(({ answer }) => answer !== undefined));
  const count = (voters: readonly Voter[]): CountedBloc[] =>
    blocsOf(
      voters.map(({ answer }) => answer),
      equivalent,
    )
      .map((bloc) => ({ ...bloc, support: weightOf(bloc.holders.map((at) => voters[at])) / askedWeight(voters) }))
      .sort((a, b) => b.support - a.support);

  const next = (voters: readonly Voter[], insists = false): number[] => {
    const priceAt = (at: number): number => voters[at]?.price ?? Number.MAX_VALUE;
    const open = [...voters.keys()]
      .filter((at) => voters[at]?.answer === undefined)
      .sort((a, b) => priceAt(a) - priceAt(b));
    const [first, second] = count(voters);
    const lead = ((first?.support ?? 0) - (second?.support ?? 0)) * askedWeight(voters);
    let margin = lead - weightOf(open.map((at) => voters[at]));
    let needed = 0;
    while (margin < rounding && needed < open.length) margin += 2 * weightOf([voters[open[needed++] as number]]);
    return open.slice(0, Math.max(needed, insists ? 1 : 0));
  };
  return { next, count };
}

/** Weighs each voter by its record, and asks one at a time for as long as another answer is worth its price. */
export function calibratedVote(profile: Profile, options: AskOptions = {}): Rule {
  return {
    next(voters, insists) {
      const at = nextToAsk(profile, voters, insists ? { ...options, minConfidence: Infinity } : options);
      return at === undefined ? [] : [at];
    },
    count(voters) {
      return posterior(profile, voters, { equivalent: options.equivalent }).map(({ probability, ...bloc }) => ({
        ...bloc,
        support: probability,
      }));
    },
  };
}
