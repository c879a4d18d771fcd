import type { RunRecord } from "@enbanc/core";
import type { Judgment } from "../bench/judgment.ts";
import { line, type Piece, present, quote, type ReportFile, section, table } from "../shared/report.ts";
import { challengesIn, debateStateIn, decided, freshEyesSection, pastTense, tribunalIn } from "./story.ts";

/** `council-log.md`: everything that was submitted and ruled, whole, by advocate and by judge. */
export function councilLog(record: RunRecord): ReportFile {
  const { opinions = [], bench, ruling, freshEyes } = tribunalIn(record);
  const submissions = opinions.map(({ seat, text, summary = text, notes, doubts }) => {
    const latest = debateStateIn(record)?.positions.find((each) => each.seat === seat);
    const faced = challengesIn(record).filter(({ to }) => to === seat);
    return section(
      seat,
      quote(text),
      summary !== text && quote(summary, "Its conclusion"),
      quote(notes, "Its case"),
      quote(doubts, "Its own doubts"),
      ...faced.flatMap(({ id, from, text, response }) => [
        quote(text, `Challenge ${id}, from ${from}${response ? "" : " (unanswered)"}`),
        response && quote(response.text, `${id} ${pastTense[response.outcome]} in round ${response.round}`),
      ]),
      latest?.position !== summary && quote(latest?.position, "Final position"),
      quote(latest?.revision, "As revised"),
    );
  });
  const drawn = bench?.drawn.map(({ rank, seat, model }) => [rank, seat, model]);
  const blocks = present(
    section("Aliases", table(["Panelist", "Seat"], Object.entries(record.run.aliases))),
    section("Submissions", ...submissions),
    section("The draw", table(["Rank", "Seat", "Model"], drawn)),
    ...(bench?.hearings ?? []).map((hearing, index) =>
      section(index ? "Hearing after remand" : "Hearing", line(decided(hearing)), ...hearing.judgments.map(judgment)),
    ),
    section("Ruling", quote(ruling?.answer)),
    freshEyesSection(record),
    section("Revised ruling", freshEyes?.revised && quote(record.verdict?.answer)),
  );
  return { title: "Council log", withQuestion: true, blocks };
}

function judgment({ seat, ruling, reasons, checks, concern, scores }: Judgment): Piece {
  const criteria = Object.keys(Object.values(scores ?? {})[0] ?? {});
  const checked = checks.map(({ seat, claim, finding, why = "" }) => [seat, claim, finding, why]);
  const scored = Object.entries(scores ?? {}).map(([seat, row]) => [seat, ...Object.values(row)]);
  return section(
    `${seat}: ${ruling}`,
    quote(reasons),
    table(["Advocate", "Claim", "Finding", "Why"], checked),
    table(["Advocate", ...criteria], scored),
    quote(concern, "Concern"),
  );
}
