import { definePhase, type Phase } from "@enbanc/core";
import { optionsFor, type PerCase } from "../shared/per-case.ts";
import { type Debate, debate } from "./debate.ts";
import { type Scorecard, scorecardExhibit, scorecardOf } from "./scorecard.ts";

/** Puts the scorecard before the judges, and makes a caveat of any drift. It calls no model. Null when skipped. */
export function stabilityAudit(
  options: PerCase<{ skip?: boolean }> = {},
): Phase<"audit", Scorecard | null, { debate: Debate }> {
  return definePhase("audit", { needs: [debate], estimate: () => [], does: [] }, (ctx) => {
    if (optionsFor(options, ctx).skip) return null;
    const scorecard = scorecardOf(ctx.phases.debate);
    if (scorecard.length) ctx.enter(scorecardExhibit(ctx, scorecard));
    for (const { seat, rounds } of scorecard) {
      for (const { round } of rounds.filter(({ drift }) => drift)) {
        const message = `${seat} moved toward the majority in round ${round}, citing no challenge or evidence.`;
        ctx.caveat({ code: "drift", seat, message });
      }
    }
    return scorecard;
  });
}
