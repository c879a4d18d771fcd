import type { Scope } from "../../base/scope.ts";
import type { Retrieved } from "../../evidence/source.ts";
import type { Seat } from "../../setup/seat.ts";
import type { Caveat } from "../../verdict/verdict.ts";
import { askModel } from "./ask-model.ts";
import { checkCitations } from "./check-citations.ts";
import type { Outcome, Query } from "./query.ts";
import { claimKey, type RunState } from "./run-state.ts";

/** An outcome with what the verdict must say about it. It counts only once the phase has been given it. */
export interface Asked<Value> {
  outcome: Outcome<Value>;
  trimmed?: Caveat;
  replaced?: Caveat;
  /** What the seat retrieved, and the false citations in its reply. */
  sources: Retrieved[];
  unsupported?: Caveat[];
}

/** Asks a seat, then its fallback, until one gives a reply that is whole and fits the schema. */
export async function ask<Value>(
  state: RunState,
  phase: string,
  seat: Seat,
  query: Query<Value>,
  scope: Scope,
  sharers = 1,
): Promise<Asked<Value>> {
  if (!seat?.model)
    throw new Error("Ask a seat, such as one of ctx.members. ctx.chair is undefined unless the council names one.");
  if (typeof query?.instructions !== "string") throw new Error('A query needs instructions: { instructions: "…" }.');
  const { round = 0, step = "ask" } = query;
  const path = { key: [phase, round, seat.id, step].join("/"), phase, round, seat: seat.id, step };
  claimKey(state, path.key, "Give each query to one seat its own `step` or `round`.");
  const turns = { taken: 0 };

  const conversation = { path, seat, query, turns, sharers, scope, found: new Map<string, Retrieved>() };
  let model = seat.model;
  let said = await askModel(state, { ...conversation, model });
  let replaced: Caveat | undefined;
  if ("cause" in said && seat.fallback && !scope.cause) {
    const { message } = said.cause;
    model = seat.fallback;
    said = await askModel(state, { ...conversation, model });
    if ("cause" in said)
      said = { cause: { ...said.cause, message: `${message} Then ${model.id}: ${said.cause.message}` } };
    else
      replaced = {
        code: "fallback",
        seat: seat.id,
        message: `${model.id} stood in for ${seat.model.id} in ${phase}: ${message}`,
      };
  }
  const sources = [...conversation.found.values()];
  if ("cause" in said)
    return {
      outcome: { ok: false, seat, cause: { ...said.cause, seat: seat.id, model: model.id, key: path.key } },
      sources,
    };

  const message = `${seat.id} could read only ${Math.round((said.kept ?? 1) * 100)}% of the material in ${phase}, trimmed evenly.`;
  const trimmed = said.kept === undefined ? undefined : { code: "trimmed", seat: seat.id, message };
  return {
    outcome: { ok: true, seat, model: model.id, value: said.value },
    trimmed,
    replaced,
    sources,
    unsupported: checkCitations(state, { ...conversation, model }, said.value),
  };
}
