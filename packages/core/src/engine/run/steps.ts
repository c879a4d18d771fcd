import type { Case } from "../../setup/panel.ts";
import { majorityOf } from "../../setup/seat.ts";
import { toolboxOf } from "../../setup/toolbox.ts";
import { dearestFirst, type PlannedStep, usualTokens } from "../budget/estimate.ts";
import type { AnyPhase } from "./phase.ts";

export function stepsOf(phases: readonly AnyPhase[], setup: Case): PlannedStep[] {
  const guess: PlannedStep[] = [
    { seats: setup.members, reads: usualTokens * setup.members.length, writes: usualTokens, guessed: true },
  ];
  return phases
    .flatMap((phase) => phase.estimate?.(setup) ?? guess)
    .flatMap((step) => withLookups(setup, step))
    .filter(({ seats }) => seats.length > 0);
}

/** What a seat with tools is expected to do before one reply: one round of calls, or two searches by its host. */
const usual = { definitionTokens: 100, callTokens: 60, resultTokens: 1000, searches: 2 };

function withLookups(setup: Case, step: PlannedStep): PlannedStep[] {
  const boxes = step.tools ? step.seats.map((seat) => toolboxOf(setup, seat)) : [];
  const most = Math.max(0, ...boxes.map(({ functions }) => functions.length));
  if (!most && !boxes.some(({ search }) => search)) return [step];
  const searches = Math.min(usual.searches, Math.max(...boxes.map(({ search }) => search?.[1].maxUses ?? 0)));
  const reads = step.reads + most * usual.definitionTokens;
  const replying = { ...step, reads: reads + (most ? usual.resultTokens : 0) };
  return [
    { ...step, seats: step.seats.filter((_, at) => boxes[at]?.functions.length), reads, writes: usual.callTokens },
    { ...replying, seats: step.seats.filter((_, at) => !boxes[at]?.search) },
    { ...replying, seats: step.seats.filter((_, at) => boxes[at]?.search), searches },
  ];
}

/** The steps that a run should take. At the fast pace a quorum goes on after the opinions, and the dearest is assumed. */
export function likelySteps(phases: readonly AnyPhase[], setup: Case): PlannedStep[] {
  const { members, settings } = setup;
  const opened = phases.findIndex(({ name }) => name === "opinions") + 1;
  if (settings.pace !== "fast" || !opened) return stepsOf(phases, setup);
  const heard = dearestFirst(members).slice(0, settings.quorum ?? majorityOf(members.length));
  return [...stepsOf(phases.slice(0, opened), setup), ...stepsOf(phases.slice(opened), { ...setup, members: heard })];
}
