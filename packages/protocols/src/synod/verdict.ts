import {
  type Case,
  definePhase,
  type Exhibit,
  instructionTokens,
  type Phase,
  type PhaseContext,
  type PlannedStep,
  resolveInstructions,
  sealedSeat,
  usualTokens,
} from "@enbanc/core";
import type { z } from "zod";
import { argumentShare } from "../phases/challenges.ts";
import { text } from "../phases/fields.ts";
import { heldIn, spelledOut } from "../phases/held.ts";
import { competitorsIn } from "../phases/stated-opinions.ts";
import { sections } from "../phases/wording.ts";
import { concludeResult, type VerdictForm, verdictForm, verdictStep, writeVerdict } from "../phases/write-verdict.ts";
import { type Court, court, pleaTokens } from "./court.ts";
import { type Critique, critique, critiqueTokens } from "./critique.ts";
import { type ModeResult, modeFor, modes, type SynodMode, type SynodStepOptions } from "./modes.ts";
import { type Solution, solve } from "./solve.ts";
import { type Contribution, type WeightedVote, weighVotes } from "./vote.ts";

/** A synod's `verdict.output`: the mode's result, the judge's ruling, and what each answer counted for. */
export type SynodResult<Mode extends SynodMode = SynodMode> = ModeResult<Mode> &
  WeightedVote & {
    /** Which answer prevailed, and why. */
    ruling: string;
    /** The seat whose conclusion the judge adopted, if any. */
    adopts: string | null;
  };

const ruling = text.describe('Whose answer prevails and why, in two sentences. Write "Panelist" before a label');
const forms = Object.fromEntries(
  Object.entries(modes).map(([mode, { result }]) => [mode, verdictForm(() => ({ ruling, ...result }))]),
) as unknown as Record<SynodMode, VerdictForm<{ ruling: z.ZodString }>>;

const standard =
  "You are the judge, and gave no answer yourself. Rule between the answers above on their evidence, leaning on the more trusted, and write the final answer.";

const mostWhenAllExcluded = 0.6;

type Needs = { opinions: Solution[]; critique: Critique; court: Court | null };

/** Code weighs the votes, and a judge that did not compete writes the mode's result from the answers that earned trust. */
export function synodVerdict<Mode extends SynodMode = SynodMode>({
  mode: named,
  instructions,
}: SynodStepOptions & { mode?: Mode } = {}): Phase<"verdict", SynodResult<Mode>, Needs> {
  const estimate = (setup: Case): PlannedStep[] => {
    const answers = competitorsIn(setup) * (argumentShare * usualTokens + 0.5 * critiqueTokens);
    return [verdictStep(setup, 2 * instructionTokens + answers + 2 * pleaTokens, true)];
  };

  return definePhase("verdict", { needs: [solve, critique, court], estimate }, async (ctx) => {
    const { mode, framing, effort } = modeFor(ctx, named);
    const held = ctx.phases.opinions.map(heldIn);
    const { contributions, vote } = weighVotes(ctx.phases, ctx.members, ctx.conclusion.consensus?.blocs ?? []);
    const shareOf = (seat: string): number => vote.find(({ seats }) => seats.includes(seat))?.share ?? 0;
    const kept = contributions.filter(({ excluded }) => !excluded);
    const labelsIn = (seats: string[]): string[] =>
      kept.flatMap(({ seat }) => (seats.includes(seat) ? ctx.alias(seat) : []));
    const shares = vote
      .filter(({ share }) => share > 0)
      .map(({ seats, share }) => `(${labelsIn(seats).sort().join(", ")}) ${Math.round(share * 100)}%`);

    const { answer: _, ...written } = await writeVerdict(ctx, {
      form: forms[mode],
      held,
      file: kept.map((contribution) => prefixOf(ctx, contribution)),
      order: kept
        .toSorted((a, b) => shareOf(b.seat) - shareOf(a.seat) || b.weight - a.weight)
        .map(({ seat }) => [seat]),
      counted: shares.length
        ? [`By conclusion, weighted by trust and confidence, the vote is: ${shares.join("; ")}.`]
        : [],
      instructions: resolveInstructions(`${standard} ${framing}`, instructions),
      effort,
      judged: true,
    });

    // An excluded answer was never put to the judge, so even a majority of them must reach the dissent.
    const { consensus, dissent = [], confidence } = ctx.conclusion;
    const prevailing = consensus?.blocs.find((bloc) => bloc.some((seat) => seat === written.adopts)) ?? [];
    const dissents = (seat: string): boolean =>
      dissent.some((position) => position.seat === seat) ||
      (seat !== sealedSeat && !prevailing.includes(seat) && !kept.some((each) => each.seat === seat));
    ctx.conclude({ dissent: held.filter(({ seat }) => dissents(seat)).map(spelledOut) });
    if (ctx.phases.critique.allExcluded && confidence)
      ctx.conclude({ confidence: { ...confidence, value: Math.min(confidence.value, mostWhenAllExcluded) } });
    return concludeResult(ctx, { mode, ...written, contributions, vote } as unknown as SynodResult<Mode>);
  });
}

function prefixOf(ctx: PhaseContext<Needs>, { seat, trust, deferred }: Contribution): Exhibit {
  const { opinions, critique } = ctx.phases;
  const exhibit = ctx.blind(seat, opinions.find((opinion) => opinion.seat === seat)?.text ?? "");
  const flaws = critique.grades.filter(({ to }) => to === seat).map(({ from, flaw }) => ctx.blind(from, flaw).text);
  const standing = trust ? `trust ${trust.score.toFixed(2)} of 2, ${trust.band}` : "not graded";
  // In the title, where the answer's own text cannot forge it.
  const title = `${exhibit.title} (${standing}${deferred ? "; unsure, and deferred" : ""})`;
  return { ...exhibit, title, text: sections(exhibit.text, { "Flaws that others found": flaws }) };
}
