import type { Case } from "../../setup/panel.ts";
import { majorityOf } from "../../setup/seat.ts";
import { dearestFirst, type PlannedStep, usualTokens } from "../budget/estimate.ts";
import type { AnyPhase } from "./phase.ts";

export function stepsOf(phases: readonly AnyPhase[], matter: Case): PlannedStep[] {
  const guess = [{ seats: matter.members, reads: usualTokens * matter.members.length, writes: usualTokens }];
  return phases.flatMap((phase) => phase.estimate?.(matter) ?? guess).filter(({ seats }) => seats.length > 0);
}

/** The steps that a run should take. At the fast pace a quorum goes on after the opinions, and the dearest is assumed. */
export function likelySteps(phases: readonly AnyPhase[], matter: Case): PlannedStep[] {
  const { members, settings } = matter;
  const opened = phases.findIndex(({ name }) => name === "opinions") + 1;
  if (settings.pace !== "fast" || !opened) return stepsOf(phases, matter);
  const heard = dearestFirst(members).slice(0, settings.quorum ?? majorityOf(members.length));
  return [...stepsOf(phases.slice(0, opened), matter), ...stepsOf(phases.slice(opened), { ...matter, members: heard })];
}
