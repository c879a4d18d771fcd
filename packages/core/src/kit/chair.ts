import { dearestFirst, type PlannedStep } from "../engine/budget/estimate.ts";
import type { Failure, Query, Reply } from "../engine/call/query.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import type { Case } from "../setup/panel.ts";
import { freshSeat, type Seat } from "../setup/seat.ts";
import { smallLast } from "./small-seats.ts";

/** After this many chairs have failed, the cause is not likely to be the chair. */
const mostChairs = 3;

/**
 * Puts a query to the chair, and names it as the answer's author. If it fails, or none is named, the models of the
 * `heard` members take a fresh seat in turn, best-ranked first and small models last. The run fails if none can.
 *
 * @param named The seats to try first, in order, where they are not just the council's chair.
 */
export async function askChair<Value = string>(
  ctx: PhaseContext,
  heard: readonly string[],
  query: Query<Value>,
  named: readonly Seat[] = ctx.chair ? [ctx.chair] : [],
): Promise<Reply<Value>> {
  const byRank = new Set([...(ctx.conclusion.ranking ?? []).flat(), ...heard]);
  const members = [...byRank].flatMap((seat) => ctx.members.filter(({ id }) => id === seat && heard.includes(id)));
  const distinct = [...named, ...smallLast(ctx, members)].filter(
    (seat, index, all) => all.findIndex(({ model }) => model.id === seat.model.id) === index,
  );

  const failures: Failure[] = [];
  for (const [index, candidate] of distinct.slice(0, mostChairs).entries()) {
    const seat: Seat = named.includes(candidate)
      ? candidate
      : freshSeat(index ? `chair#${index + 1}` : "chair", candidate);
    const outcome = await ctx.ask(seat, { purpose: "answer", ...query, final: true });
    if (outcome.ok) {
      const message = `${outcome.model} wrote the answer, in place of ${failures.map(({ cause }) => cause.model).join(" and ")}.`;
      if (failures.length) ctx.caveat({ code: "chair-replaced", seat: seat.id, message }, "degraded");
      ctx.conclude({ author: { seat: seat.id, model: outcome.model } });
      return outcome;
    }
    failures.push(outcome);
  }
  return ctx.fail("no-answer", "Nobody could write the answer.", failures);
}

/** The chair's call, for an estimate. With no chair named, any member may end up writing, so the dearest is assumed. */
export function chairStep({ chair, members }: Case, reads: number, writes: number): PlannedStep {
  return { seats: chair ? [chair] : dearestFirst(members).slice(0, 1), reads, writes, final: true };
}
