import type { Halt } from "../../base/errors.ts";
import type { Scope } from "../../base/scope.ts";
import { charactersPerToken, costOf } from "../../model/cost.ts";
import type { Model } from "../../model/model.ts";
import type { CallPath } from "../../record/entries.ts";
import type { Need } from "../budget/budget.ts";
import type { AttemptReport, Ticket } from "./dispatch.ts";
import type { RunState } from "./run-state.ts";

export interface Admission {
  path: CallPath;
  model: Model;
  need: Need;
}

/** Reserves an attempt's cost and journals that before it is sent, so that a crash cannot forget what it may cost. */
export async function admit(
  state: RunState,
  { path, model, need }: Admission,
  scope: Scope,
  raced: boolean,
): Promise<Ticket | undefined> {
  const { journal, runBudget, clock, emit } = state;
  const reserved = await runBudget.reserve(model.price ?? { input: 0, output: 0 }, need, scope, !raced);
  if (!reserved) return undefined;

  const reservation = reserved.usd > 0 && !scope.cause ? journal.entries.length : undefined;
  if (reservation !== undefined) {
    await journal
      .append({ type: "reserve", key: path.key, usd: reserved.usd })
      .catch((error: Halt) => state.halt(error));
  }
  const release = (): void => {
    reserved.settle(0);
    if (reservation !== undefined) journal.append({ type: "release", reservation });
  };
  if (scope.cause) return void release();

  const start = { ...path, model: model.id, at: clock.now(), ...(raced && { raced }) };
  emit({ type: "call-start", ...start });
  const settle = ({ usage: reported, billable, characters, timing, ...ending }: AttemptReport): void => {
    const assumed = !reported && billable;
    const guess = {
      inputTokens: assumed ? need.inputTokens : 0,
      outputTokens: Math.ceil(characters / charactersPerToken),
    };
    const cost = reported && model.price ? costOf(model.price, reported) : assumed ? reserved.usd : 0;
    const usd = model.price || !(reported || billable) ? cost : null;
    const attempt = {
      ...start,
      ...ending,
      ms: clock.now() - start.at,
      ...timing,
      usage: reported ?? guess,
      usd,
      ...(assumed && { assumed }),
    };
    reserved.settle(cost);
    journal.append({ type: "attempt", ...attempt, reservation });
    emit({ type: "call-end", ...attempt });
  };
  return { maxOutputTokens: reserved.maxOutputTokens, settle, release };
}
