import type { Ballot, Opinion, PeerReview, RunRecord } from "@enbanc/core";
import { withCitations } from "../evidence.ts";
import { named } from "../wording.ts";
import { inline, list, paragraphs, quote, section, table } from "./text.ts";

// A user's own phase may take one of these names and hold anything, so each section checks the shape that it reads.

/** The ranked answers, best first. */
export function placesOf({
  ballots,
  ranking,
}: Pick<PeerReview, "ballots" | "ranking">): [place: string | number, seat: string, firsts: string][] {
  return ranking.flatMap((tier, index): ReturnType<typeof placesOf> => {
    const place = ranking.slice(0, index).flat().length + 1;
    return tier.map((seat) => {
      const readers = ballots.filter((ballot) => ballot.ranking.includes(seat));
      const firsts = readers.filter((ballot) => ballot.ranking[0] === seat).length;
      return [tier.length > 1 ? `${place} (tied)` : place, seat, `${firsts} of ${readers.length}`];
    });
  });
}

/** What a reader found in one answer. A stored review may have only its `text`. */
export function reviewInWords({ rating, strengths, text }: Ballot["critiques"][number]): string {
  if (!rating) return text;
  return [`Rated ${rating}.`, strengths && `Right: ${strengths}`, text && `Wrong: ${text}`]
    .filter(Boolean)
    .join("\n\n");
}

/** The ranking, and what each reader said. */
export function reviewSection(record: RunRecord): string {
  const { ballots, ranking } = (record.phases.peerReview ?? {}) as Partial<PeerReview>;
  if (!Array.isArray(ballots) || !Array.isArray(ranking)) return "";
  const places = placesOf({ ballots, ranking });
  const reviews = ballots.map(({ seat, critiques }) =>
    section(
      `### By ${inline(seat)}`,
      list(critiques.map((on) => `On ${on.seat}: ${named(record, reviewInWords(on))}`)),
    ),
  );
  return section("## Blind review", table(["Place", "Answer", "Readers who put it first"], places), ...reviews);
}

/** The independent answers, but for those that the dissent already quotes. */
export function opinionsSection(record: RunRecord): string {
  const { opinions } = record.phases;
  if (!Array.isArray(opinions)) return "";
  const answers = (opinions as Partial<Opinion>[]).map((opinion) => {
    const { seat, text } = opinion ?? {};
    if (typeof seat !== "string" || typeof text !== "string") return "";
    const isQuoted = record.verdict?.dissent.some(
      (dissenter) =>
        dissenter.seat === seat && dissenter.position !== dissenter.summary && dissenter.position.includes(text),
    );
    return paragraphs(
      `### ${inline(seat)}`,
      isQuoted ? "Quoted under Dissent." : quote(withCitations(record, text, "markdown")),
    );
  });
  return section("## First opinions", ...answers);
}
