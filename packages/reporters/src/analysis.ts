import type { RunRecord, Synthesis } from "@enbanc/core";
import { type Block, list, present, section } from "@enbanc/protocols/internal";

/** The chair's comparison of the answers. A user's own phase named `synthesis` may hold anything, and gives none. */
export function analysisOf({ phases }: RunRecord): Block[] {
  const analysis = (phases.synthesis as Partial<Synthesis> | undefined)?.analysis;
  if (!Array.isArray(analysis?.contradictions)) return [];
  const contradictions = analysis.contradictions.map(({ topic, sides }) =>
    section(topic, list(sides.map(({ seats, claim }) => (seats.length ? `${seats.join(", ")}: ${claim}` : claim)))),
  );
  return present(
    section(
      "The chair's analysis",
      section("Agreed by all", list(analysis.agreed)),
      section("Contradictions", ...contradictions),
      section("Seen by only one", list(analysis.insights.map(({ seat, insight }) => `${seat}: ${insight}`))),
      section("Covered by nobody", list(analysis.gaps)),
    ),
  );
}
