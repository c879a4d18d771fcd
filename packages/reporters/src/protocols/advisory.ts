import type { RunRecord } from "@enbanc/core";
import type { AdvisoryBallot, AdvisoryPhases } from "@enbanc/protocols";
import { section, table } from "../markdown/text.ts";
import { typedOutput, wordsOf } from "./words.ts";

/** The recommendation, and what the blind review made of each role's advice. */
export function advisorySections(record: RunRecord): string[] {
  const { advice, review, opinions = [] } = record.phases as Partial<AdvisoryPhases>;
  if (!advice) return [];
  const say = wordsOf(record);
  const ballots = review?.ballots ?? [];
  const placeOf = (seat: string): number | string => {
    const tier = advice.ranking.findIndex((seats) => seats.includes(seat));
    return tier < 0 ? "" : advice.ranking.slice(0, tier).flat().length + 1;
  };
  const rows = opinions.map(({ seat, text, summary: position = text }) => {
    const picks = (field: keyof AdvisoryBallot): number => ballots.filter((ballot) => ballot[field] === seat).length;
    const role = record.run.seats.find(({ id }) => id === seat)?.role;
    const counts = [picks("bestFit"), picks("seesRisk"), picks("overconfident")];
    return [role ? `${role} (${seat})` : seat, say.plain(position), placeOf(seat), ...counts];
  });
  return [
    typedOutput(record, advice),
    section("## Recommendation", say.block(advice.recommendation), `The chair's confidence is ${advice.confidence}.`),
    section("## Reasons", say.list(advice.reasons)),
    section("## Strongest objections", say.list(advice.objections)),
    section("## Next action", say.block(advice.nextAction)),
    section("## Advisers", table(["Role", "Answer", "Place", "Best fit", "Sees the risk", "Overconfident"], rows)),
    section("## Ideas to keep", say.list(ballots.map(({ keep }) => `From ${keep.seat}: ${keep.idea}`))),
    section("## Disagreements", say.list(ballots.map(({ disagreement }) => disagreement))),
  ];
}
