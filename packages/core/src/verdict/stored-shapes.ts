import { agreementType } from "../consensus/index.ts";
import { type Opinion, positionsIn } from "./opinion.ts";
import { describe } from "./standing.ts";
import type { Consensus, Dissent, Verdict } from "./verdict.ts";

/** Phases' outputs in today's shape. A stored opinion may hold its one-line conclusion as `position`. */
export function upgradedPhases(phases: Record<string, unknown>): Record<string, unknown> {
  if (!positionsIn(phases.opinions)) return phases;
  const opinions = (phases.opinions as (Opinion & { position?: unknown; argument?: unknown })[]).map((opinion) =>
    typeof opinion.position === "string" && "argument" in opinion ? { summary: opinion.position, ...opinion } : opinion,
  );
  return { ...phases, opinions };
}

/**
 * A stored verdict in today's shape. One without `consensus.labels` has no summaries of its dissent, and its blocs may
 * be largest first even where the answer sided with another. Its status, confidence and caveats stay as they were.
 */
export function upgradedVerdict(stored: Verdict<unknown>): Verdict<unknown> {
  const phases = upgradedPhases(stored.phases);
  const summarised = (dissenter: Omit<Dissent, "summary"> & Partial<Dissent>): Dissent => ({
    ...dissenter,
    summary:
      dissenter.summary ?? describe({ ...dissenter, label: dissenter.position.trim().split("\n", 1)[0] }).summary,
  });
  const verdict = { ...stored, sources: stored.sources ?? [], phases, dissent: stored.dissent.map(summarised) };
  if (!stored.consensus || stored.consensus.labels) return verdict;

  const backers = backersIn(stored, stored.consensus);
  const rivals = stored.consensus.blocs.filter((bloc) => bloc !== backers);
  const unlisted = (positionsIn(phases.opinions) ?? []).filter(
    ({ seat }) => rivals.flat().includes(seat) && !stored.dissent.some((dissenter) => dissenter.seat === seat),
  );
  const dissent = [...verdict.dissent, ...unlisted.map(({ seat, position }) => summarised({ seat, position }))].filter(
    ({ seat }) => !backers.includes(seat),
  );
  const labelOf = (bloc: string[]): string => {
    const { summary = stored.answer } = dissent.find(({ seat }) => bloc.includes(seat)) ?? {};
    return describe({ seat: "", position: summary }).label;
  };
  const blocs = [backers, ...rivals];
  const score = backers.length / blocs.flat().length;
  const counted = score === stored.consensus.score ? {} : { score, type: agreementType(score), initialScore: score };
  return { ...verdict, dissent, consensus: { ...stored.consensus, ...counted, blocs, labels: blocs.map(labelOf) } };
}

/** The answer's bloc: the one that its writer named if that overruled the vote, or else the one with no dissenter. */
function backersIn({ caveats, dissent, phases }: Verdict<unknown>, { blocs }: Consensus): string[] {
  const written = Object.values(phases).findLast((output) => "adopts" in Object(output));
  const isBacking = (bloc: string[]): boolean =>
    written && caveats.some(({ code }) => code === "overruled")
      ? bloc.includes(Object(written).adopts)
      : !dissent.some(({ seat }) => bloc.includes(seat));
  return blocs.find(isBacking) ?? [];
}
