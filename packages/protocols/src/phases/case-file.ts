import { type Exhibit, type Opinion, type PhaseContext, sealedSeat } from "@enbanc/core";
import type { Challenge } from "./challenges.ts";
import type { DebateState } from "./debate-state.ts";
import { caseOf } from "./debate-turn.ts";
import { spelledOut } from "./held.ts";
import { sections } from "./wording.ts";

const pastTense = { defend: "defended", concede: "conceded", revise: "revised" };

/**
 * One exhibit for each competitor, blind: what it holds, what it first wrote, and what became of each challenge to it.
 * The `digest` is for a chair that has the judges' reasons: it has only the arguments, and the points given up.
 * Once one answer is `accepted` as it stands, the others are shown by their positions alone.
 */
export function caseFile(
  ctx: PhaseContext,
  opinions: readonly Opinion[],
  { positions, challenges }: DebateState,
  detail: "whole" | "digest" = "whole",
  accepted?: string,
): Exhibit[] {
  const fate = ({ id, from, to, text, response }: Challenge): string => {
    const state = response ? pastTense[response.outcome] : to === sealedSeat ? "cannot reply" : "not answered";
    const reply = response ? `\nReply: ${ctx.blind(to, response.text).text}` : "";
    return `${id} (${state}): ${ctx.blind(from, text).text}${reply}`;
  };
  const isShown = ({ response }: Challenge): boolean =>
    detail === "whole" || (!!response && response.outcome !== "defend");

  return positions.map((held) => {
    const isPassedOver = accepted !== undefined && held.seat !== accepted;
    const part = detail === "whole" ? "text" : "argument";
    const exhibit = ctx.blind(held.seat, isPassedOver ? spelledOut(held).position : caseOf(held, opinions, part));
    const faced = challenges.filter((challenge) => challenge.to === held.seat && isShown(challenge));
    return { ...exhibit, text: sections(exhibit.text, { Challenges: faced.map(fate) }) };
  });
}
