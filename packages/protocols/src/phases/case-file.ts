import { type Exhibit, type Opinion, type PhaseContext, sealedSeat } from "@enbanc/core";
import type { Challenge } from "./challenges.ts";
import { caseOf } from "./debate-turn.ts";
import type { Floor } from "./floor.ts";
import { sections } from "./wording.ts";

const pastTense = { defend: "Defended", concede: "Conceded", revise: "Revised" };

/**
 * One exhibit for each competitor, blind: what it holds, what it first wrote, and what became of each challenge to it.
 * The `digest` is for a chair that has the judges' reasons: it has only the arguments, and the points given up.
 */
export function caseFile(
  ctx: PhaseContext,
  opinions: readonly Opinion[],
  { positions, challenges }: Floor,
  detail: "whole" | "digest" = "whole",
): Exhibit[] {
  const fate = ({ id, from, to, text, response }: Challenge): string => {
    const unanswered = to === sealedSeat ? "" : "\n  Not answered.";
    const end = response ? `\n  ${pastTense[response.outcome]}: ${ctx.blind(to, response.text).text}` : unanswered;
    return `${id}: ${ctx.blind(from, text).text}${end}`;
  };
  const isShown = ({ response }: Challenge): boolean =>
    detail === "whole" || (!!response && response.outcome !== "defend");

  return positions.map((held) => {
    const exhibit = ctx.blind(held.seat, caseOf(held, opinions, detail === "whole" ? "text" : "argument"));
    const faced = challenges.filter((challenge) => challenge.to === held.seat && isShown(challenge));
    return { ...exhibit, text: sections(exhibit.text, { Challenges: faced.map(fate) }) };
  });
}
