import { z } from "zod";
import type { AgreementVote } from "../consensus/index.ts";
import type { Schema } from "../reply/schema.ts";
import { perLabels } from "./per-labels.ts";

/** What one reader made of the answers it read. It names seats; the reader saw only labels. */
export interface Ballot {
  seat: string;
  /** Best first. Empty when the reader had only one answer to read. */
  ranking: string[];
  critiques: { seat: string; text: string }[];
  votes: AgreementVote[];
}

/** The label under which a reader places its own conclusion. */
export const ownLabel = "own";

/** With this few others to read, pairs would go unseen unless a reader placed its own conclusion too. */
export const fewRead = 2;

export interface BallotForm {
  critiques: Record<string, string>;
  conclusions?: Record<string, string>;
  sides?: Record<string, number>;
  ranking?: string[];
}

/** An object with one field for each label, so that a reply can neither skip nor repeat one. */
export function byLabel<Field extends z.ZodType>(
  labels: readonly string[],
  field: Field,
): z.ZodObject<Record<string, Field>> {
  return z.object(Object.fromEntries(labels.map((label) => [label, field])));
}

/** Every label once, best first. */
export function rankingOf(labels: readonly string[]): z.ZodType<string[]> {
  const isEachOnce = (ranking: string[]): boolean => new Set(ranking).size === ranking.length;
  return z
    .array(z.enum(labels))
    .length(labels.length)
    .refine(isEachOnce, "Name each label once")
    .describe("Best first, each once");
}

/** Fields in which a reader says which answers reach the same conclusion. Read `sides` with `votesOf`. */
export function sideFields(labels: readonly string[]): {
  conclusions: z.ZodType<Record<string, string>>;
  sides: z.ZodType<Record<string, number>>;
} {
  const side = z.literal(labels.map((_, index) => index + 1));
  return {
    conclusions: byLabel(labels, z.string()).describe("What each one concludes, in a few words"),
    sides: byLabel(labels, side).describe("The same number for the same conclusion, another number for another"),
  };
}

/** One vote on each pair of answers. */
export function votesOf(sides: Record<string, number>, seatOf: (label: string) => string): AgreementVote[] {
  const placed = Object.entries(sides).map(([label, side]) => ({ seat: seatOf(label), side }));
  return placed.flatMap((a, index) =>
    placed.slice(index + 1).map((b) => ({ a: a.seat, b: b.seat, same: a.side === b.side })),
  );
}

export const ballotForm = perLabels(
  (read: string[], compared: string[]): Schema<BallotForm> =>
    z.object({
      ...(compared.length > 1 && sideFields(compared)),
      critiques: byLabel(read, z.string()).describe("The worst flaw of each, in one or two sentences"),
      ...(read.length > 1 && { ranking: rankingOf(read) }),
    }) as Schema<BallotForm>,
);
