import type { RunRecord } from "@enbanc/core";
import type { Challenge, DebateRound, DebateState, Hearing, TribunalPhases, Turn } from "@enbanc/protocols";
import { inline, type Piece, paragraphs, section } from "../markdown/text.ts";
import { counted } from "../wording.ts";
import { inBlocs, inTiers, type Words, wordsOf } from "./words.ts";

/** The phases that finished. A failed run has only some. */
export function tribunalIn(record: RunRecord): Partial<TribunalPhases> {
  return record.phases as Partial<TribunalPhases>;
}

/** The last state of the argument, with the round after a remand if there was one. */
export function debateStateIn(record: RunRecord): DebateState | undefined {
  const { bench, debate } = tribunalIn(record);
  return bench?.remand ?? debate;
}

const endings = {
  agreement: "enough advocates agreed",
  deadlock: "a round changed nothing",
  rounds: "its rounds were used up",
};
export const pastTense = { defend: "defended", concede: "conceded", revise: "revised" };

export function moveOf({ moved, drift }: Pick<Turn, "moved" | "drift">): string {
  return drift ? "drifts to the majority" : moved ? "changes position" : "holds";
}

/** "6 challenges: 4 defended, 1 conceded, 0 revised, 1 unanswered." */
export function fatesOf(challenges: readonly Challenge[]): string {
  const fates = Object.entries(pastTense).map(
    ([outcome, word]) => `${challenges.filter(({ response }) => response?.outcome === outcome).length} ${word}`,
  );
  const open = challenges.filter(({ response }) => !response).length;
  return `${counted(challenges.length, "challenge")}: ${fates.join(", ")}, ${open} unanswered.`;
}

export function decided({ decision, tally, judgments, unheard }: Hearing): string {
  const votes = judgments.filter(({ ruling }) => ruling === decision).length;
  const early = unheard.length ? ` It did not wait for ${unheard.join(", ")}, who could not change that.` : "";
  return `The bench ruled "${decision}" (${votes} of ${counted(judgments.length, "judge")} said so), ranking ${inTiers(tally.ranking)}.${early}`;
}

/** How the verdict was reached, one plain sentence a step. */
export function stepsOf(record: RunRecord): string[] {
  const { opinions, debate, bench, freshEyes } = tribunalIn(record);
  const debateState = debateStateIn(record);
  const [first, second] = bench?.hearings ?? [];
  const reading = freshEyes?.readings.at(-1);
  const steps: Piece[] = [
    opinions && `${counted(opinions.length, "answer")} came in, each written without sight of the others.`,
    !!debate?.initial.length && `At first: ${inBlocs(debate.initial)}.`,
    !!debateState?.challenges.length && fatesOf(debateState.challenges),
    !!debate?.rounds.length &&
      `The debate ended after ${counted(debate.rounds.length, "round")}, as ${endings[debate.ending]}: ${inBlocs(debate.blocs)}.`,
    debate?.checkpoint &&
      `At the checkpoint after round ${debate.checkpoint.round}, the judges found the convergence ${debate.checkpoint.real ? "real" : "doubtful"}.`,
    first && decided(first),
    second && `The advocates revised once. ${decided(second)}`,
    freshEyes?.revised && "Fresh eyes raised a serious objection, and the answer was revised.",
    reading &&
      `Fresh eyes (${reading.model}) ended with ${reading.objection === "none" ? "no" : `a ${reading.objection}`} objection.`,
  ];
  return steps.filter((step) => typeof step === "string");
}

/** `play-by-play.md`: the argument in the order in which it happened. */
export function playByPlay(record: RunRecord): string {
  const say = wordsOf(record);
  const { opinions = [], challenges, debate, bench, ruling, freshEyes } = tribunalIn(record);
  const debateState = debateStateIn(record);
  const all = debateState?.challenges ?? challenges?.challenges ?? [];
  const { checkpoint } = debate ?? {};
  const guidance = section(
    "## Checkpoint",
    say.list(
      checkpoint?.findings.map(
        ({ seat, real, guidance }) => `${seat} finds the agreement ${real ? "real" : "doubtful"}: ${guidance}`,
      ) ?? [],
    ),
  );
  const hearing = (heading: string, result: Hearing | undefined): Piece =>
    result &&
    section(
      heading,
      say.list(result.judgments.map(({ seat, ruling, reasons }) => `${seat} rules "${ruling}": ${reasons}`)),
      inline(decided(result)),
    );

  return paragraphs(
    section(
      "## Opening positions",
      ...opinions.map(({ seat, text, summary: position = text }) => say.under(seat, position)),
    ),
    section("## Challenges", say.list(all.filter(({ round }) => round === 0).map(raised))),
    checkpoint?.round === 0 && guidance,
    ...(debate?.rounds ?? []).flatMap((round) => [
      roundSection(say, `## Round ${round.round}`, round, all),
      checkpoint?.round === round.round && guidance,
    ]),
    hearing("## The bench", bench?.hearings[0]),
    ...(bench?.remand?.rounds.slice(-1) ?? []).map((round) => roundSection(say, "## On remand", round, all)),
    hearing("## The bench again", bench?.hearings[1]),
    section("## The ruling", say.under("Majority", ruling?.majority), say.under("Minority", ruling?.minority)),
    freshEyesSection(say, freshEyes),
  );
}

function raised({ id, from, to, text }: Challenge): string {
  return `${from} challenges ${to} (${id}): ${text}`;
}

function roundSection(
  say: Words,
  heading: string,
  { round, turns, blocs }: DebateRound,
  all: readonly Challenge[],
): string {
  const moves = turns.map(({ seat, moved, drift, position, reason, stability }) => {
    const answers = all.map(({ id, to, response }) =>
      to === seat && response?.round === round ? `${id}, ${pastTense[response.outcome]}: ${response.text}` : null,
    );
    const counters = all.filter((challenge) => challenge.round === round && challenge.from === seat).map(raised);
    return paragraphs(
      `**${inline(seat)} ${moveOf({ moved, drift })}** (stability ${stability} of 5)`,
      say.list([...answers, `Why: ${reason}`, moved ? `Now holds: ${position}` : null, ...counters]),
    );
  });
  return section(heading, ...moves, inline(`After this: ${inBlocs(blocs)}.`));
}

export function freshEyesSection(say: Words, freshEyes: TribunalPhases["freshEyes"] | undefined): string {
  const readings = (freshEyes?.readings ?? []).map(({ model, objection, finding }, index) =>
    say.under(`${model}, on the ${index ? "revision" : "answer"} (objection: ${objection})`, finding),
  );
  return section("## Fresh eyes", ...readings);
}
