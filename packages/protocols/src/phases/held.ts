import {
  type AgreementVote,
  blocsBy,
  formBlocs,
  type Opinion,
  type PhaseContext,
  type Position,
  positionOf,
  sealedSeat,
  standing,
} from "@enbanc/core";

/** What a competitor holds at some point, in its own words. */
export interface Held extends Position {
  /** Its typed result, if the council has an `.output()`. */
  output?: unknown;
  /** Its answer as rewritten after a remand. */
  revision?: string;
}

/** An opinion with no position of its own, such as the sealed answer, holds all that it says. */
export function heldIn({ seat, text, output, position = text }: Opinion & { position?: string }): Held {
  return { seat, position, ...(output !== undefined && { output }) };
}

/** A position with its typed result, if it has one. */
export function spelledOut({ seat, position, output }: Held): Position {
  return positionOf({ seat, text: position, output });
}

/**
 * The members by conclusion: by their typed outputs where those compare, and otherwise by the votes. Empty if there
 * is nothing to go by. Members that side with the sealed answer are together, but it is in no bloc itself.
 */
export function blocsOf(ctx: PhaseContext, held: readonly Held[], votes: readonly AgreementVote[]): string[][] {
  const outputs = new Map(held.map(({ seat, output }) => [seat, output as never]));
  const seats = [...outputs.keys()];
  const isMember = (seat: string): boolean => seat !== sealedSeat;
  const agreeOn = ctx.output?.agreeOn;
  if (agreeOn) return blocsBy(seats.filter(isMember), (seat) => agreeOn(outputs.get(seat) as never));
  if (votes.length === 0) return [];
  return formBlocs(
    seats,
    votes.filter(({ a, b }) => outputs.has(a) && outputs.has(b)),
  )
    .map((bloc) => bloc.filter(isMember))
    .filter((bloc) => bloc.length > 0)
    .sort((a, b) => b.length - a.length);
}

/** Sets the verdict's consensus, dissent and confidence. */
export function concludeStanding(
  ctx: PhaseContext,
  held: readonly Held[],
  blocs: string[][],
  initial: string[][] = blocs,
): void {
  const positions = held.filter(({ seat }) => seat !== sealedSeat).map(spelledOut);
  ctx.conclude(standing({ blocs, positions, seated: ctx.members.length, initial }));
}
