import type { RunRecord } from "@enbanc/core";
import type { Hearing } from "../bench/judgment.ts";
import type { Challenge } from "../debate/challenges.ts";
import type { DebateState, Turn } from "../debate/debate-state.ts";
import { counted, type Piece, quote, section } from "../shared/report.ts";
import type { TribunalPhases } from "./tribunal.ts";

/** The phases that finished. A failed run has only some. */
export function tribunalIn(record: RunRecord): Partial<TribunalPhases> {
  return record.phases as Partial<TribunalPhases>;
}

/** The last state of the argument, with the round after a remand if there was one. */
export function debateStateIn(record: RunRecord): DebateState | undefined {
  const { bench, debate } = tribunalIn(record);
  return bench?.remand ?? debate;
}

const endings = {
  agreement: "enough advocates agreed",
  deadlock: "a round changed nothing",
  rounds: "its rounds were used up",
};
export const pastTense = { defend: "defended", concede: "conceded", revise: "revised" };

export function moveOf({ moved, drift }: Pick<Turn, "moved" | "drift">): string {
  return drift ? "drifts to the majority" : moved ? "changes position" : "holds";
}

/** "6 challenges: 4 defended, 1 conceded, 0 revised, 1 unanswered." */
export function fatesOf(challenges: readonly Challenge[]): string {
  const fates = Object.entries(pastTense).map(
    ([outcome, word]) => `${challenges.filter(({ response }) => response?.outcome === outcome).length} ${word}`,
  );
  const open = challenges.filter(({ response }) => !response).length;
  return `${counted(challenges.length, "challenge")}: ${fates.join(", ")}, ${open} unanswered.`;
}

export function decided({ decision, tally, judgments, unheard }: Hearing): string {
  const votes = judgments.filter(({ ruling }) => ruling === decision).length;
  const early = unheard.length ? ` It did not wait for ${unheard.join(", ")}, who could not change that.` : "";
  return `The bench ruled "${decision}" (${votes} of ${counted(judgments.length, "judge")} said so), ranking ${inTiers(tally.ranking)}.${early}`;
}

/** How the verdict was reached, one plain sentence a step. */
export function stepsOf(record: RunRecord): string[] {
  const { opinions, debate, bench, ruling, freshEyes } = tribunalIn(record);
  const debateState = debateStateIn(record);
  const [first, second] = bench?.hearings ?? [];
  const reading = freshEyes?.readings.at(-1);
  const steps = [
    opinions && `${counted(opinions.length, "answer")} came in, each written without sight of the others.`,
    !!debate?.initial.length && `At first: ${inBlocs(debate.initial)}.`,
    !!debateState?.challenges.length && fatesOf(debateState.challenges),
    !!debate?.rounds.length &&
      `The debate ended after ${counted(debate.rounds.length, "round")}, as ${endings[debate.ending]}: ${inBlocs(debate.blocs)}.`,
    debate?.checkpoint &&
      `At the checkpoint after round ${debate.checkpoint.round}, the judges found the convergence ${debate.checkpoint.real ? "real" : "doubtful"}.`,
    first && decided(first),
    second && `The advocates revised once. ${decided(second)}`,
    ruling?.kept && `The chair kept the answer of ${ruling.adopts} word for word.`,
    freshEyes?.revised && "Fresh eyes raised a serious objection, and the answer was revised.",
    reading &&
      `Fresh eyes (${reading.model}) ended with ${reading.objection === "none" ? "no" : `a ${reading.objection}`} objection.`,
  ];
  return steps.filter((step) => typeof step === "string");
}

/** Every challenge so far. */
export function challengesIn(record: RunRecord): Challenge[] {
  return (debateStateIn(record) ?? tribunalIn(record).challenges)?.challenges ?? [];
}

/** What judges and fresh eyes say must still be put right, each with who says so. */
export function concernsIn(record: RunRecord): string[] {
  const { outcome, bench } = tribunalIn(record);
  return ((outcome ?? bench)?.concerns ?? []).map(({ seat, concern }) => `${seat}: ${concern}`);
}

export function freshEyesSection(record: RunRecord): Piece {
  const readings = (tribunalIn(record).freshEyes?.readings ?? []).map(({ model, objection, finding }, index) =>
    quote(finding, `${model}, on the ${index ? "revision" : "answer"} (objection: ${objection})`),
  );
  return section("Fresh eyes", ...readings);
}

/** "a = b > c". */
function inTiers(ranking: readonly (readonly string[])[]): string {
  return ranking.map((tier) => tier.join(" = ")).join(" > ");
}

/** "a, b against c". */
export function inBlocs(blocs: readonly (readonly string[])[]): string {
  const listed = blocs.map((bloc) => bloc.join(", ")).join(" against ");
  return blocs.length === 1 ? `all agree (${listed})` : listed || "not compared";
}
