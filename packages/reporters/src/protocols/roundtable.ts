import type { RunRecord } from "@enbanc/core";
import type { RoundtablePhases } from "@enbanc/protocols";
import { section, table } from "../markdown/text.ts";
import { typedOutput, wordsOf } from "./words.ts";

/** The judge's memo, and who kept or changed their position. */
export function roundtableSections(record: RunRecord): string[] {
  const { memo, debate } = record.phases as Partial<RoundtablePhases>;
  if (!memo) return [];
  const say = wordsOf(record);
  const disagreements = memo.disagreements.map(({ topic, winner, why }) => [
    say.plain(topic),
    winner ?? "neither side",
    say.plain(why),
  ]);
  const turns = debate?.rounds.at(-1)?.turns ?? [];
  return [
    typedOutput(record, memo),
    section("## Consensus", say.block(memo.consensus)),
    section("## Key disagreements", table(["Topic", "Winner", "Why"], disagreements)),
    section("## Action items", say.list(memo.actions)),
    section("## What few saw", memo.insight && say.under(memo.insight.seats.join(" and "), memo.insight.insight)),
    section(
      "## Final positions",
      say.list(turns.map(({ seat, moved, reason }) => `${seat} ${moved ? "changed" : "kept"} its position: ${reason}`)),
    ),
    section(
      "## Confidence",
      `${memo.confidence} of 10, in the judge's own word. ${memo.responded} of ${memo.seated} models responded.`,
    ),
  ];
}
