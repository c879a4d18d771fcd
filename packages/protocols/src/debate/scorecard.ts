import type { Exhibit, PhaseContext } from "@enbanc/core";
import { titleOf } from "../shared/wording.ts";
import type { DebateState, Turn } from "./debate-state.ts";

/** For each member that took a turn, how firmly it stood in each round. */
export type Scorecard = {
  seat: string;
  rounds: (Pick<Turn, "stability" | "moved" | "cites" | "evidence" | "drift"> & { round: number })[];
}[];

export function scorecardOf({ positions, rounds }: Pick<DebateState, "positions" | "rounds">): Scorecard {
  const rows = positions.map(({ seat }) => ({
    seat,
    rounds: rounds.flatMap(({ round, turns }) =>
      turns
        .filter((turn) => turn.seat === seat)
        .map(({ stability, moved, cites, evidence, drift }) => ({ round, stability, moved, cites, evidence, drift })),
    ),
  }));
  return rows.filter((row) => row.rounds.length > 0);
}

export function scorecardExhibit(ctx: PhaseContext, scorecard: Scorecard): Exhibit {
  const lines = scorecard.map(({ seat, rounds }) => {
    const scores = rounds.map(({ round, stability, moved, cites, evidence, drift }) => {
      const grounds = [...cites, ...(evidence ? [ctx.blind(seat, evidence).text] : [])].join(", ") || "nothing";
      const note = drift ? " (drift: joined the majority, citing nothing)" : moved ? ` (moved, citing ${grounds})` : "";
      return `round ${round}: ${stability}${note}`;
    });
    return `${titleOf(ctx, seat)}: ${scores.join("; ")}`;
  });
  const drifts = scorecard.some(({ rounds }) => rounds.some(({ drift }) => drift));
  return {
    kind: drifts ? "drift" : "scorecard",
    title: "Stability by round, from 1 (abandoned) to 5 (firm)",
    text: lines.sort().join("\n"),
  };
}
