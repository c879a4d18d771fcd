import type { RunRecord } from "@enbanc/core";
import { type Block, line, list, present, prose, quote, section, table } from "../shared/report.ts";
import type { RoundtablePhases } from "./roundtable.ts";

/** The judge's memo, and who kept or changed their position. */
export function sections({ phases }: RunRecord): Block[] {
  const { memo, debate } = phases as Partial<RoundtablePhases>;
  if (!memo) return [];
  const { insight, confidence, responded, seated } = memo;
  const disagreements = memo.disagreements.map(({ topic, winner, why }) => [topic, winner ?? "neither side", why]);
  const finals = debate?.rounds
    .at(-1)
    ?.turns.map(({ seat, moved, reason }) => `${seat} ${moved ? "changed" : "kept"} its position: ${reason}`);
  return present(
    section("Consensus", prose(memo.consensus)),
    section("Key disagreements", table(["Topic", "Winner", "Why"], disagreements)),
    section("Action items", list(memo.actions)),
    section("What few saw", quote(insight?.insight, insight?.seats.join(" and "))),
    section("Final positions", list(finals)),
    section(
      "Confidence",
      line(`${confidence} of 10, in the judge's own word. ${responded} of ${seated} models responded.`),
    ),
  );
}
