import { z } from "zod";
import type { AgreementVote } from "../consensus/index.ts";
import { fold } from "../reply/conform.ts";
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
  picks?: Record<string, string>;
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

/** Text that a grammar should keep short, although a longer reply is still valid. */
function shortText(characters: number): z.ZodString {
  return z.string().trim().min(1).meta({ maxLength: characters });
}

/**
 * The field in which a reader says which answers reach the same conclusion, by naming each one's. Asked for group
 * numbers or for pairs instead, small models call nearly everything the same. Read it with `votesOf`.
 */
export function pickField(labels: readonly string[]): { picks: z.ZodType<Record<string, string>> } {
  const asked =
    "Each one's answer to the question, in one to three words, without its reasons. Use exactly the same words for the same answer";
  return { picks: byLabel(labels, shortText(32)).describe(asked) };
}

/** One vote on each pair of answers. */
export function votesOf(picks: Record<string, string>, seatOf: (label: string) => string): AgreementVote[] {
  const placed = Object.entries(picks).map(([label, pick]) => ({
    seat: seatOf(label),
    pick: fold(pick).replace(/[.。]$/, ""),
  }));
  return placed.flatMap((a, index) =>
    placed.slice(index + 1).map((b) => ({ a: a.seat, b: b.seat, same: a.pick === b.pick })),
  );
}

export const ballotForm = perLabels(
  (read: string[], compared: string[]): Schema<BallotForm> =>
    z.object({
      ...(compared.length > 1 && pickField(compared)),
      critiques: byLabel(read, shortText(400)).describe("The worst flaw of each, in one or two sentences"),
      ...(read.length > 1 && { ranking: rankingOf(read) }),
    }) as Schema<BallotForm>,
);
