import { checkKeys } from "../base/check-keys.ts";
import { type PlannedStep, usualTokens } from "../engine/budget/estimate.ts";
import { definePhase, type Phase } from "../engine/run/phase.ts";
import { firstOpinions } from "../kit/first-opinions.ts";
import { type Instructions, resolveInstructions } from "../kit/instructions.ts";
import type { Case } from "../setup/panel.ts";
import type { Opinion } from "../verdict/opinion.ts";

function estimate({ members, output }: Case): PlannedStep[] {
  return [{ seats: members, reads: output ? 100 : 0, writes: usualTokens, tools: true }];
}

/** Each member answers the request as it was written, without seeing any other. A sealed answer joins them. */
export function opinions(options: { instructions?: Instructions } = {}): Phase<"opinions", Opinion[]> {
  checkKeys("opinions()", options, ["instructions"]);
  const { instructions } = options;
  return definePhase("opinions", { estimate, instructions, does: [] }, (ctx) =>
    firstOpinions(ctx, { instructions: resolveInstructions("", instructions).trim() }),
  );
}
