import * as z from "zod";
import { type AgreementVote, formBlocs, isFirm, sameAnswer } from "../consensus/index.ts";
import type { Reply } from "../engine/call/query.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import type { Exhibit } from "../model/model.ts";
import { outputsConflict } from "../setup/output.ts";
import { blocsIn } from "../verdict/backers.ts";
import type { Position } from "../verdict/conclusion.ts";
import { byLabel, labelOrNull, offeredAsText } from "./fields.ts";
import { areOtherNumbers, isBorneOut, isMereTitle, isSamePick, longestPick, namesNothing } from "./picks.ts";

/** The label under which a reader is shown its own answer. */
export const ownLabel = "own";

/** The fields in which a reader says which answers reach the same conclusion. */
export interface ComparisonForm {
  finalAnswers?: Record<string, string | null>;
  sameAs?: Record<string, string | null>;
}

export const comparisonFieldNames = ["finalAnswers", "sameAs"];

/** A conclusion as a reader names it. Null if it found none, and undefined if it named one that the answer lacks. */
type Picked = string | null | undefined;

/** What one reader said of the conclusions, by seat. */
export interface Comparison {
  reader: string;
  picks: Record<string, Picked>;
  votes: AgreementVote[];
}

/** A reader first names each conclusion, since small models that are only asked for groups call nearly everything the same. */
export function comparisonFields(labels: readonly string[]): z.ZodRawShape {
  if (labels.length < 2) return {};
  // A writer is shown the best answer first, so what is earlier to it may be later here.
  const earlier = labels.slice(1).map((label, at) => [label, labelOrNull(labels.slice(0, at + 1), labels)]);
  return {
    finalAnswers: byLabel(
      labels,
      z
        .string()
        .trim()
        .nullable()
        .meta({ ...offeredAsText, maxLength: longestPick }),
    ).describe(
      'The final answer that each gives to the request: its choice, number, name or verdict alone, in a few words. "n/a" for a piece of work that has none, such as a poem',
    ),
    sameAs: z
      .object(Object.fromEntries(earlier))
      .describe('An earlier one whose final answer means the same, however it is worded, or "none"'),
  };
}

/** What a reader's form says of the exhibits that it was `shown`. */
export function toComparison(
  ctx: PhaseContext,
  { seat: reader, model, value }: Omit<Reply<ComparisonForm>, "ok">,
  shown: readonly Exhibit[],
): Comparison {
  const { finalAnswers = {}, sameAs = {} } = value;
  const isSmall = (model === reader.model.id ? reader.model : reader.fallback)?.small;
  const pickOf = (label: string, said: string): Picked => {
    if (namesNothing(said, ctx.task.question)) return null;
    // A small reader often gives one answer the conclusion of another, or its own.
    const texts = shown.filter((each) => (each.about ?? each.label) === label).map(({ text }) => text);
    return !isSmall || isBorneOut(said, texts.join("\n")) ? said : undefined;
  };

  const placed: { label: string; seat: string; pick: Picked; group: string }[] = [];
  for (const [label, said] of Object.entries(finalAnswers)) {
    if (isMereTitle(said ?? "")) continue;
    const pick = pickOf(label, said ?? "");
    const ally = placed.find(
      (other) =>
        isFirm(pick) &&
        isFirm(other.pick) &&
        (isSamePick(pick, other.pick) ||
          ((sameAs[label] === other.label || sameAs[other.label] === label) && !areOtherNumbers(pick, other.pick))),
    );
    placed.push({ label, seat: label === ownLabel ? reader.id : ctx.seatOf(label), pick, group: ally?.group ?? label });
  }
  return {
    reader: reader.id,
    picks: Object.fromEntries(placed.map(({ seat, pick }) => [seat, pick])),
    votes: pairsOf(placed.filter(({ pick }) => pick)).map(([a, b]) => ({
      a: a.seat,
      b: b.seat,
      same: a.group === b.group,
    })),
  };
}

/**
 * Groups positions by conclusion, and labels them. Code decides where it can, then the authors' word on their own
 * conclusions, then the readers' votes. There are no blocs if nobody compared them, or most found nothing to compare.
 */
export function compare(
  ctx: PhaseContext,
  held: readonly Position[],
  comparisons: readonly Comparison[],
): { positions: Position[]; blocs: string[][] } {
  const ownPick = (seat: string): Picked => comparisons.find(({ reader }) => reader === seat)?.picks[seat];
  const positions = held.map((position) => {
    const { seat } = position;
    const label = ownPick(seat) ?? commonest(comparisons.flatMap(({ picks }) => picks[seat] ?? []));
    return { ...position, label: label ?? position.label };
  });
  const seats = held.map(({ seat }) => seat);
  const picks = comparisons.flatMap((comparison) => Object.values(comparison.picks));
  const isComparable = picks.filter((pick) => pick !== null).length * 2 >= Math.max(1, picks.length);
  if (ctx.output?.agreeOn) return { positions, blocs: blocsIn({ positions }, ctx.output) };
  if (!isComparable) return { positions, blocs: seats.length === 1 ? [seats] : [] };

  const known = (a: Position, b: Position): boolean | undefined => {
    if (ctx.output && outputsConflict(ctx.output, a.output, b.output)) return false;
    if (ctx.output && a.output !== undefined && sameAnswer(a.output, b.output ?? null)) return true;
    const [x, y] = [ownPick(a.seat), ownPick(b.seat)];
    if (!isFirm(x) || !isFirm(y)) return undefined;
    return isSamePick(x, y) || (areOtherNumbers(x, y) ? false : undefined);
  };
  // What is known outweighs all the readers together.
  const decisive = pairsOf(held).flatMap(([a, b]) => {
    const same = known(a, b);
    return same === undefined ? [] : [{ a: a.seat, b: b.seat, same, weight: (comparisons.length + 1) * seats.length }];
  });
  const votes = comparisons.flatMap(({ votes }) => votes).filter(({ a, b }) => seats.includes(a) && seats.includes(b));
  // A pair that no reader saw together is the same if their readers named the same conclusion.
  const seen = new Set(votes.map(({ a, b }) => JSON.stringify([a, b].sort())));
  const inferred = pairsOf(positions)
    .filter(([a, b]) => !seen.has(JSON.stringify([a.seat, b.seat].sort())))
    .filter(([a, b]) => isFirm(a.label) && isFirm(b.label) && isSamePick(a.label, b.label))
    .map(([a, b]) => ({ a: a.seat, b: b.seat, same: true, weight: 1 / seats.length }));
  return { positions, blocs: formBlocs(seats, [...votes, ...inferred, ...decisive]) };
}

function commonest(picks: readonly string[]): string | undefined {
  const count = (pick: string): number => picks.filter((other) => sameAnswer(other, pick)).length;
  return picks.toSorted((a, b) => count(b) - count(a))[0];
}

export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [Item, Item] => [a, b]));
}
