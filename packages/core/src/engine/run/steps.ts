import type { Case } from "../../setup/panel.ts";
import { majorityOf } from "../../setup/seat.ts";
import { dearestFirst, type PlannedStep, usualTokens } from "../budget/estimate.ts";
import type { AnyPhase } from "./phase.ts";

export function stepsOf(phases: readonly AnyPhase[], setup: Case): PlannedStep[] {
  const guess: PlannedStep[] = [
    { seats: setup.members, reads: usualTokens * setup.members.length, writes: usualTokens, guessed: true },
  ];
  return phases.flatMap((phase) => phase.estimate?.(setup) ?? guess).filter(({ seats }) => seats.length > 0);
}

/** The steps that a run should take. At the fast pace a quorum goes on after the opinions, and the dearest is assumed. */
export function likelySteps(phases: readonly AnyPhase[], setup: Case): PlannedStep[] {
  const { members, settings } = setup;
  const opened = phases.findIndex(({ name }) => name === "opinions") + 1;
  if (settings.pace !== "fast" || !opened) return stepsOf(phases, setup);
  const heard = dearestFirst(members).slice(0, settings.quorum ?? majorityOf(members.length));
  return [...stepsOf(phases.slice(0, opened), setup), ...stepsOf(phases.slice(opened), { ...setup, members: heard })];
}
