import { type Case, freshSeat, limits, type Seat, SetupError } from "@enbanc/core";
import { shuffled } from "@enbanc/core/internal";

/** How many judges sit from each rank: a number, or the fewest and the most. */
export type Ranks = Record<string, number | readonly [least: number, most: number]>;

export interface Judge {
  seat: Seat;
  rank: string;
}

export interface Draw {
  sitting: Judge[];
  /** Who replaces a judge that fails, in order. */
  reserves: Judge[];
  /** The fewest judges that the ranks ask for. */
  least: number;
}

/** The pool that `.bench([...])` makes of a flat list. */
const flat = "judges";
/** This pool reads the ruling afterwards, and never sits. */
export const freshEyesPool = "freshEyes";
/** These sit in the order given. Other named pools are drawn by lot. */
const unshuffled = ["justices", flat];
const standardRanks = ["justices", "appellate", "magistrates"];

export function boundsOf(count: Ranks[string]): readonly [number, number] {
  return typeof count === "number" ? [count, count] : count;
}

/** The sum of the fewest, and of the most, over the ranks. */
export function totalOf(ranks: Ranks): [least: number, most: number] {
  const bounds = Object.values(ranks).map(boundsOf);
  return [bounds.reduce((sum, [least]) => sum + least, 0), bounds.reduce((sum, [, most]) => sum + most, 0)];
}

/**
 * Seats the bench. Each rank is filled from its own pool, then from the flat list, and up to its fewest from whoever is
 * left. Within a pool, other makers come first and the members' own models last. With no pools, judges take fresh seats.
 *
 * @param lot Fixes the draw.
 * @param heard The members that answered, whose models are the better bet for a fresh seat.
 */
export function drawBench(setup: Case, ranks: Ranks, lot = 0, heard?: readonly string[]): Draw {
  const pools = poolsOf(setup);
  const wanted = wantedFrom(setup, ranks);
  const [least, most] = totalOf(wanted);
  const named = Object.entries(pools).flatMap(([rank, pool]) =>
    byDistance(setup, unshuffled.includes(rank) ? pool : shuffled(lot, rank, pool)).map((seat) => ({ seat, rank })),
  );
  const reserves = named.length || most === 0 ? named : freshJudges(setup, least, lot, heard);

  const sitting: Judge[] = [];
  const fill = (bound: 0 | 1, isEligible: (pool: string, rank: string) => boolean): void => {
    for (const [rank, count] of Object.entries(wanted)) {
      while (sitting.filter((judge) => judge.rank === rank).length < boundsOf(count)[bound]) {
        const next = reserves.findIndex((judge) => isEligible(judge.rank, rank));
        if (next < 0) break;
        sitting.push({ seat: (reserves.splice(next, 1)[0] as Judge).seat, rank });
      }
    }
  };
  fill(1, (pool, rank) => pool === rank);
  fill(0, (pool) => pool === flat);
  fill(1, (pool) => pool === flat);
  fill(0, (pool) => sitting.length < least && setup.bench.sit[pool] === undefined);
  return { sitting, reserves: reserves.filter(({ rank }) => setup.bench.sit[rank] !== 0), least };
}

/** The pools from which judges sit. */
export function poolsOf({ bench }: Case): Record<string, readonly Seat[]> {
  return Object.fromEntries(
    Object.entries(bench.pools).filter(([name, pool]) => name !== freshEyesPool && pool.length),
  );
}

/** The ranks as the caller's bench amends them. A pool with a name of the caller's own sits whole. */
function wantedFrom(setup: Case, ranks: Ranks): Ranks {
  const pools = poolsOf(setup);
  const { sit } = setup.bench;
  const own = Object.entries(pools)
    .filter(([name]) => totalOf(ranks)[1] > 0 && ![flat, ...standardRanks].includes(name) && !(name in ranks))
    .map(([name, pool]) => [name, pool.length] as const);
  const isOwnBench = own.length > 0 || Object.keys(sit).length > 0;
  const stays = (rank: string): boolean => !isOwnBench || rank in pools || (flat in pools && !(flat in sit));
  return { ...Object.fromEntries([...Object.entries(ranks).filter(([rank]) => stays(rank)), ...own]), ...sit };
}

/** 0 for a model from another maker, 1 for one from a member's maker, and 2 for a member's own model. */
function closeness({ members }: Case, { model }: Seat): number {
  if (members.some((member) => member.model.id === model.id)) return 2;
  return members.some((member) => member.model.maker === model.maker) ? 1 : 0;
}

export function byDistance(setup: Case, seats: readonly Seat[]): Seat[] {
  return seats.toSorted((a, b) => closeness(setup, a) - closeness(setup, b));
}

/** One seat for each model at hand, and more round again if the bench would be too short. */
function freshJudges(setup: Case, least: number, lot: number, heard?: readonly string[]): Judge[] {
  const members = shuffled(lot, "members", setup.members).filter(({ id }) => heard?.includes(id) ?? true);
  const models = [...(setup.chair ? [setup.chair] : []), ...members].filter(
    (seat, index, all) => all.findIndex(({ model }) => model.id === seat.model.id) === index,
  );
  return Array.from({ length: Math.max(least, models.length) }, (_, index) => ({
    seat: freshSeat(`judge#${index + 1}`, models[index % models.length] as Seat),
    rank: flat,
  }));
}

/** Refuses a bench that cannot seat what the caller asked for. `remedy` is left out where a short bench may sit. */
export function checkBench(setup: Case, ranks: Ranks, remedy?: string): void {
  const pools = poolsOf(setup);
  const { sit } = setup.bench;
  for (const [rank, count] of Object.entries(sit)) {
    if (!(Number.isInteger(count) && count >= 0 && count <= limits.seats))
      throw new SetupError(`sit.${rank} must be a whole number from 0 to ${limits.seats}, not ${count}.`);
    if (!(rank in pools || rank in ranks || [flat, ...standardRanks].includes(rank)))
      throw new SetupError(`sit.${rank} names no pool. The pools are: ${Object.keys(pools).join(", ") || "none"}.`);
  }
  const { sitting, least } = drawBench(setup, ranks);
  for (const [rank, count] of Object.entries(sit)) {
    const found = sitting.filter((judge) => judge.rank === rank).length;
    if (found < count) throw new SetupError(`The bench is too short: sit.${rank} is ${count}, and it has ${found}.`);
  }
  if (remedy && sitting.length < least)
    throw new SetupError(`The bench is too short: it needs ${least} judges, and has ${sitting.length}. ${remedy}`);
}
