import type { RunRecord } from "@enbanc/core";
import type { Hearing } from "../bench/judgment.ts";
import type { Challenge } from "../debate/challenges.ts";
import type { DebateRound } from "../debate/debate-state.ts";
import { line, list, type Piece, present, quote, type ReportFile, section } from "../shared/report.ts";
import { challengesIn, decided, freshEyesSection, inBlocs, moveOf, pastTense, tribunalIn } from "./story.ts";

/** `play-by-play.md`: the argument in the order in which it happened. */
export function playByPlay(record: RunRecord): ReportFile {
  const { opinions = [], debate, bench, ruling } = tribunalIn(record);
  const all = challengesIn(record);
  const { checkpoint } = debate ?? {};
  const findings = checkpoint?.findings.map(
    ({ seat, real, guidance }) => `${seat} finds the agreement ${real ? "real" : "doubtful"}: ${guidance}`,
  );
  const guidance = section("Checkpoint", list(findings));
  const blocks = present(
    section("Opening positions", ...opinions.map(({ seat, text, summary = text }) => quote(summary, seat))),
    section("Challenges", list(all.filter(({ round }) => round === 0).map(raised))),
    checkpoint?.round === 0 && guidance,
    ...(debate?.rounds ?? []).flatMap((round) => [
      roundSection(`Round ${round.round}`, round, all),
      checkpoint?.round === round.round && guidance,
    ]),
    hearingSection("The bench", bench?.hearings[0]),
    ...(bench?.remand?.rounds.slice(-1) ?? []).map((round) => roundSection("On remand", round, all)),
    hearingSection("The bench again", bench?.hearings[1]),
    section("The ruling", quote(ruling?.majority, "Majority"), quote(ruling?.minority, "Minority")),
    freshEyesSection(record),
  );
  return { title: "Play by play", withQuestion: true, blocks };
}

function raised({ id, from, to, text }: Challenge): string {
  return `${from} challenges ${to} (${id}): ${text}`;
}

function roundSection(title: string, { round, turns, blocs }: DebateRound, all: readonly Challenge[]): Piece {
  const moves = turns.flatMap(({ seat, moved, drift, position, reason, stability }) => {
    const answers = all.map(
      ({ id, to, response }) =>
        to === seat && response?.round === round && `${id}, ${pastTense[response.outcome]}: ${response.text}`,
    );
    const counters = all.filter((challenge) => challenge.round === round && challenge.from === seat).map(raised);
    return [
      line(`(stability ${stability} of 5)`, `${seat} ${moveOf({ moved, drift })}`),
      list([...answers, `Why: ${reason}`, moved && `Now holds: ${position}`, ...counters]),
    ];
  });
  return section(title, ...moves, line(`After this: ${inBlocs(blocs)}.`));
}

function hearingSection(title: string, hearing: Hearing | undefined): Piece {
  const rulings = hearing?.judgments.map(({ seat, ruling, reasons }) => `${seat} rules "${ruling}": ${reasons}`);
  return hearing && section(title, list(rulings), line(decided(hearing)));
}
