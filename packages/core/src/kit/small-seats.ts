import type { PhaseContext } from "../engine/run/context.ts";
import type { Model } from "../model/model.ts";
import type { Seat } from "../setup/seat.ts";

/** The model that gave a member's first opinion: its own, or its fallback. */
export function modelHeard({ conclusion }: PhaseContext, { id, model, fallback = model }: Seat): Model {
  return conclusion.fellBack?.includes(id) ? fallback : model;
}

/** Whether a small model is likely to reply for this member: its own, or the fallback that it has already needed. */
export function isSmallSeat(ctx: PhaseContext, member: Seat): boolean {
  return Boolean(member.model.small || modelHeard(ctx, member).small);
}

/** The members in the same order, but with the small ones last. */
export function smallLast(ctx: PhaseContext, members: readonly Seat[]): Seat[] {
  return members.toSorted((a, b) => Number(isSmallSeat(ctx, a)) - Number(isSmallSeat(ctx, b)));
}
