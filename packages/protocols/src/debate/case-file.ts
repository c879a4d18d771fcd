import { type Exhibit, exhibitsOf, noteOn, type Opinion, type PhaseContext } from "@enbanc/core";
import type { Challenge } from "./challenges.ts";
import type { DebateState } from "./debate-state.ts";
import { currentOpinion } from "./held.ts";

const pastTense = { defend: "defended", concede: "conceded", revise: "partly conceded" };

/** What became of the challenges to one seat, blind. Nothing if there were none. */
export function challengesTo(ctx: PhaseContext, seat: string, challenges: readonly Challenge[]): Exhibit[] {
  const fates = challenges
    .filter(({ to }) => to === seat)
    .map(({ id, from, text, response }) => {
      const reply = response ? `\nReply: ${ctx.blind(seat, response.text).text}` : "";
      const fate = `${id} (${response ? pastTense[response.outcome] : "not answered"}): ${ctx.blind(from, text).text}${reply}`;
      // Later lines are indented, so that one challenge cannot forge another.
      return fate.replace(/\r\n?|\n/g, "\n  ");
    });
  return fates.length ? [noteOn(ctx, seat, "challenges", "the challenges to it", fates.join("\n"))] : [];
}

/** For each competitor, what a judge reads: its answer as it now stands, its case, its doubts and its challenges. */
export function caseFile(ctx: PhaseContext, opinions: readonly Opinion[], state: DebateState): Exhibit[][] {
  return state.positions.map((held) => {
    const { seat, doubts, ...opinion } = currentOpinion(opinions, held);
    const notes = [opinion.notes, doubts].filter(Boolean).join("\n\n");
    return [...exhibitsOf(ctx, { seat, ...opinion, notes }), ...challengesTo(ctx, seat, state.challenges)];
  });
}
