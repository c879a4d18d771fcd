import type { RunRecord } from "@enbanc/core";
import { type Block, line, list, present, type Report, type ReportFile, section, table } from "../shared/report.ts";
import { councilLog } from "./council-log.ts";
import { playByPlay } from "./play-by-play.ts";
import { concernsIn, debateStateIn, freshEyesSection, stepsOf, tribunalIn } from "./story.ts";
import { summary } from "./summary.ts";

export const report: Report = {
  sections: (record) =>
    present(
      section("The judges' concerns", list(concernsIn(record))),
      section("Where the answers differed", list(tribunalIn(record).ruling?.differences)),
    ),
  debrief,
  files: {
    "summary.md": summary,
    "council-log.md": councilLog,
    "play-by-play.md": playByPlay,
    "position-stability.md": stability,
  },
};

function debrief(record: RunRecord): Block[] {
  const { intent, bench, ruling } = tribunalIn(record);
  const changes = (debateStateIn(record)?.rounds ?? []).flatMap(({ round, turns }) =>
    turns.filter(({ moved }) => moved).map(({ seat, position, reason }) => [seat, round, position, reason]),
  );
  const rulings = (bench?.hearings ?? []).flatMap(({ judgments }, index) =>
    judgments.map(({ seat, ruling, ranking }) => {
      const rank = bench?.drawn.find((judge) => judge.seat === seat)?.rank ?? "replacement";
      return [index ? "after remand" : "first", seat, rank, ruling, ranking.join(" > ")];
    }),
  );
  const grounds = bench?.hearings[0]?.judgments.map(({ seat, concern, reasons }) => `${seat}: ${concern ?? reasons}`);
  const kind =
    intent &&
    `Task type: ${intent.type}. Depth: ${intent.depth}${intent.inferred ? ", from the question's wording" : ""}.`;
  return present(
    section("Proceedings", list([kind, ...stepsOf(record)])),
    section("Changed positions", table(["Advocate", "Round", "New position", "Why"], changes)),
    section("Rulings", table(["Hearing", "Judge", "Rank", "Ruling", "Ranking"], rulings)),
    section("Remand", bench?.remand && list(grounds)),
    freshEyesSection(record),
    section("Key disagreements", list(ruling?.differences)),
  );
}

/** `position-stability.md`, for an audited depth. */
function stability(record: RunRecord): ReportFile | undefined {
  const { audit, debate } = tribunalIn(record);
  if (!audit) return undefined;
  const roundNumbers = (debate?.rounds ?? []).map(({ round }) => round);
  const rows = audit.map(({ seat, rounds }) => [
    seat,
    ...roundNumbers.map((round) => {
      const turn = rounds.find((each) => each.round === round);
      return turn ? `${turn.stability}${turn.drift ? " (drift)" : turn.moved ? " (moved)" : ""}` : "no turn";
    }),
  ]);
  const moves = audit.flatMap(({ seat, rounds }) =>
    rounds
      .filter(({ moved }) => moved)
      .map(
        ({ round, cites, evidence }) =>
          `${seat}, round ${round}, citing: ${[...cites, evidence].filter(Boolean).join("; ") || "nothing"}`,
      ),
  );
  const blocks = present(
    line(
      "Each advocate's own score, from 1 (abandoned) to 5 (firm). Drift is a move toward the majority that cites no challenge or evidence.",
    ),
    table(["Advocate", ...roundNumbers.map((round) => `Round ${round}`)], rows),
    section("Moves", list(moves) || line("Nobody moved.")),
  );
  return { title: "Position stability", withQuestion: true, blocks };
}
