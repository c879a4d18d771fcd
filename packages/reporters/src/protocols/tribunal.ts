import type { RunRecord } from "@enbanc/core";
import type { Hearing } from "@enbanc/protocols";
import { debrief } from "../markdown/debrief.ts";
import { finalOutput } from "../markdown/final-output.ts";
import { answerSection, caveatSection, dissentSection, questionSection } from "../markdown/sections.ts";
import { inline, list, type Piece, paragraphs, quote, section, table } from "../markdown/text.ts";
import type { Reports } from "../report-files.ts";
import {
  debateStateIn,
  decided,
  freshEyesSection,
  pastTense,
  playByPlay,
  stepsOf,
  tribunalIn,
} from "./tribunal-story.ts";
import { typedOutput, type Words, wordsOf } from "./words.ts";

/** The tribunal's six files. `summary.md` is for balanced and up, and `position-stability.md` for an audited depth. */
export function tribunalReports(record: RunRecord): Reports {
  const { intent, audit, ruling, outcome } = tribunalIn(record);
  const say = wordsOf(record);
  const titled = (title: string, body: string): string =>
    `${paragraphs(questionSection(record, `${title}: `), body)}\n`;
  const differences = (heading: string): string => section(heading, say.list(ruling?.differences ?? []));
  return {
    "final-output.md": () =>
      finalOutput(record, [typedOutput(record, outcome), differences("## Where the answers differed")]),
    ...(ruling && intent?.depth !== "quick" && { "summary.md": () => summary(record) }),
    "debrief.md": () => debrief(record, [...debriefSections(record), differences("## Key disagreements")]),
    "council-log.md": () => titled("Council log", councilLog(record)),
    "play-by-play.md": () => titled("Play by play", playByPlay(record)),
    ...(audit && { "position-stability.md": () => titled("Position stability", stability(record)) }),
  };
}

function summary(record: RunRecord): string {
  const { ruling } = tribunalIn(record);
  const say = wordsOf(record);
  return `${paragraphs(
    "# Summary",
    section("## Question", quote(record.run.task.question)),
    section("## Recommended Outcome", say.block(ruling?.majority), say.under("The case against", ruling?.minority)),
    section("## How We Got Here", list(stepsOf(record))),
    section("## Build This", answerSection(record)),
    dissentSection(record),
    caveatSection(record),
  )}\n`;
}

function debriefSections(record: RunRecord): string[] {
  const { intent, bench, freshEyes } = tribunalIn(record);
  const say = wordsOf(record);
  const changes = (debateStateIn(record)?.rounds ?? []).flatMap(({ round, turns }) =>
    turns
      .filter(({ moved }) => moved)
      .map(({ seat, position, reason }) => [seat, round, say.plain(position), say.plain(reason)]),
  );
  const rulings = (bench?.hearings ?? []).flatMap(({ judgments }, index) =>
    judgments.map(({ seat, ruling, ranking }) => {
      const rank = bench?.drawn.find((judge) => judge.seat === seat)?.rank ?? "replacement";
      return [index ? "after remand" : "first", seat, rank, ruling, ranking.join(" > ")];
    }),
  );
  const kind =
    intent &&
    `Task type: ${intent.type}. Depth: ${intent.depth}${intent.inferred ? ", from the question's wording" : ""}.`;
  return [
    section("## Proceedings", list([...(kind ? [kind] : []), ...stepsOf(record)])),
    section("## Changed positions", table(["Advocate", "Round", "New position", "Why"], changes)),
    section("## Rulings", table(["Hearing", "Judge", "Rank", "Ruling", "Ranking"], rulings)),
    section(
      "## Remand",
      bench?.remand &&
        say.list(
          bench.hearings[0]?.judgments.map(({ seat, concern, reasons }) => `${seat}: ${concern ?? reasons}`) ?? [],
        ),
    ),
    freshEyesSection(say, freshEyes),
  ];
}

/** Everything that was submitted and ruled, whole, by advocate and by judge. */
function councilLog(record: RunRecord): string {
  const { opinions = [], challenges, bench, ruling, freshEyes } = tribunalIn(record);
  const say = wordsOf(record);
  const debateState = debateStateIn(record);
  const submissions = opinions.map(({ seat, text, summary: position = text }) => {
    const latest = debateState?.positions.find((each) => each.seat === seat);
    const faced = ((debateState ?? challenges)?.challenges ?? []).filter(({ to }) => to === seat);
    return section(
      `### ${inline(seat)}`,
      say.quote(text),
      ...faced.flatMap(({ id, from, text, response }) => [
        say.under(`Challenge ${id}, from ${from}${response ? "" : " (unanswered)"}`, text),
        response && say.under(`${id} ${pastTense[response.outcome]} in round ${response.round}`, response.text),
      ]),
      latest?.position !== position && say.under("Final position", latest?.position),
      say.under("Revised on remand", latest?.revision),
    );
  });
  const aliases = Object.entries(record.run.aliases).map(([label, seat]) => [`Panelist ${label}`, seat]);
  return paragraphs(
    section("## Aliases", table(["Read as", "Seat"], aliases)),
    section("## Submissions", ...submissions),
    section(
      "## The draw",
      table(["Rank", "Seat", "Model"], bench?.drawn.map(({ rank, seat, model }) => [rank, seat, model]) ?? []),
    ),
    ...(bench?.hearings ?? []).map((hearing, index) =>
      section(index ? "## Hearing after remand" : "## Hearing", inline(decided(hearing)), ...judgmentsOf(say, hearing)),
    ),
    section("## Ruling", say.quote(ruling?.answer)),
    freshEyesSection(say, freshEyes),
    section("## Revised ruling", freshEyes?.revised && say.quote(record.verdict?.answer)),
  );
}

function judgmentsOf(say: Words, { judgments }: Hearing): Piece[] {
  return judgments.map(({ seat, ruling, reasons, checks, concern, scores }) => {
    const criteria = Object.keys(Object.values(scores ?? {})[0] ?? {});
    return section(
      `### ${inline(seat)}: ${ruling}`,
      say.quote(reasons),
      table(
        ["Advocate", "Claim", "Finding"],
        checks.map(({ seat, claim, finding }) => [seat, say.plain(claim), finding]),
      ),
      table(
        ["Advocate", ...criteria],
        Object.entries(scores ?? {}).map(([seat, row]) => [seat, ...Object.values(row)]),
      ),
      say.under("Concern", concern),
    );
  });
}

function stability(record: RunRecord): string {
  const { audit, debate } = tribunalIn(record);
  const say = wordsOf(record);
  const roundNumbers = (debate?.rounds ?? []).map(({ round }) => round);
  const rows = (audit ?? []).map(({ seat, rounds }) => [
    seat,
    ...roundNumbers.map((round) => {
      const turn = rounds.find((each) => each.round === round);
      return turn ? `${turn.stability}${turn.drift ? " (drift)" : turn.moved ? " (moved)" : ""}` : "no turn";
    }),
  ]);
  const moves = (audit ?? []).flatMap(({ seat, rounds }) =>
    rounds
      .filter(({ moved }) => moved)
      .map(
        ({ round, cites, evidence }) =>
          `${seat}, round ${round}, citing: ${[...cites, evidence].filter(Boolean).join("; ") || "nothing"}`,
      ),
  );
  return paragraphs(
    "Each advocate's own score, from 1 (abandoned) to 5 (firm). Drift is a move toward the majority that cites no challenge or evidence.",
    table(["Advocate", ...roundNumbers.map((round) => `Round ${round}`)], rows),
    section("## Moves", say.list(moves) || "Nobody moved."),
  );
}
