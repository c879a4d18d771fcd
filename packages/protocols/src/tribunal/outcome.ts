import { type Case, definePhase, type Phase } from "@enbanc/core";
import { type BenchOutcome, bench } from "../bench/bench.ts";
import { type FreshEyes, freshEyes } from "../bench/fresh-eyes.ts";
import type { Disposition } from "../bench/judgment.ts";
import { type Ruling, ruling } from "../bench/ruling.ts";
import { concludeResult } from "../shared/result.ts";
import type { Intent } from "./intent.ts";
import type { TaskType } from "./options.ts";

/** A tribunal's `verdict.output`. */
export interface TribunalResult extends Pick<Ruling, "majority" | "minority" | "differences"> {
  type: TaskType;
  depth: string;
  deliverable: string;
  /** What the bench last decided. Null if no judges sat. */
  decision: Disposition | null;
  /** The seats that the bench ranked first: several in a tie, and "sealed" for your own answer. */
  winners: string[];
  remanded: boolean;
  /** What judges say must still be put right, and what fresh eyes still object to. */
  concerns: BenchOutcome["concerns"];
}

/** Records what the tribunal makes of the question, and tells listeners, before any call. */
export function intent(of: (setup: Case) => Intent): Phase<"intent", Intent> {
  return definePhase("intent", { estimate: () => [], does: [] }, (ctx) => {
    const found = of(ctx);
    ctx.emit("intent", found);
    return found;
  });
}

type Needs = { bench: BenchOutcome; ruling: Ruling; freshEyes: FreshEyes | null };

/** Gathers the result from the phases before it. It calls no model. */
export function outcome(of: (setup: Case) => Intent): Phase<"outcome", TribunalResult, Needs> {
  return definePhase("outcome", { needs: [bench, ruling, freshEyes], estimate: () => [], does: [] }, (ctx) => {
    const { bench, ruling, freshEyes } = ctx.phases;
    const { type, depth } = of(ctx);
    const { majority, minority, differences } = ruling;
    const hearing = bench.hearings.at(-1);
    const objections = freshEyes?.stands ? freshEyes.readings.slice(-1) : [];
    return concludeResult(ctx, {
      type,
      depth,
      deliverable: ctx.conclusion.answer ?? ruling.answer,
      decision: hearing?.decision ?? null,
      winners: hearing?.tally.winners ?? [],
      majority,
      minority,
      differences,
      remanded: bench.remand !== null,
      concerns: [...bench.concerns, ...objections.map(({ seat, finding }) => ({ seat, concern: finding }))],
    });
  });
}
