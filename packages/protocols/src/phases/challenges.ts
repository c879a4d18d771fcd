import {
  byLabel,
  type Case,
  definePhase,
  type Instructions,
  type Opinion,
  opinions,
  type Phase,
  type PhaseContext,
  type PlannedStep,
  resolveInstructions,
} from "@enbanc/core";
import { type CrossReadOptions, crossRead, crossReadStep, type Reading, readingForm } from "./cross-read.ts";
import { text } from "./fields.ts";
import { optionsFor, type PerCase } from "./per-case.ts";
import { checkRivals, writtenOut } from "./stated-opinions.ts";

/** One member's objection to another's position, and what became of it. */
export interface Challenge {
  /** The label of the seat that must answer, and a number: "B2". */
  id: string;
  /** The round of debate in which it was raised, or 0 if before the debate. */
  round: number;
  from: string;
  to: string;
  text: string;
  /** Null while it is open. */
  response: { round: number; outcome: "defend" | "concede" | "revise"; text: string } | null;
}

/** What `challenges` returns. */
export interface Challenges {
  challenges: Challenge[];
  /** The members by the conclusion of their first opinions. Empty if nobody compared them. */
  blocs: string[][];
}

/** The options of `challenges`. */
export interface ChallengesOptions {
  instructions?: Instructions;
  /** Makes no call and raises no challenge. */
  skip?: boolean;
}

const form = readingForm((labels) => ({
  weakest: byLabel(labels, text).describe("For each: its weakest claim, and why that claim fails"),
}));

const standard =
  "Other panelists answered the question, above. Challenge each of their answers: name its weakest claim and say why it is wrong or unproven, in two or three sentences. Go for what would change the conclusion, not for style.";

export const challengeTokens = 375;
/** How much of an opinion is its argument. */
export const argumentShare = 0.85;

/** Each member, in one call, names the weakest claim of each of up to four rivals. */
export function challenges(
  options: PerCase<ChallengesOptions> = {},
): Phase<"challenges", Challenges, { opinions: Opinion[] }> {
  const estimate = (setup: Case): PlannedStep[] =>
    optionsFor(options, setup).skip ? [] : [crossReadStep(setup, challengeTokens, argumentShare)];
  return definePhase("challenges", { overlaps: opinions, check: checkRivals, estimate }, async (ctx) => {
    const { instructions, skip } = optionsFor(options, ctx);
    if (skip) return { challenges: [], blocs: [] };
    const { challenges, blocs } = await raiseChallenges(
      ctx,
      { form, instructions: resolveInstructions(standard, instructions), tokens: challengeTokens },
      ({ weakest }, label) => [weakest[label]],
    );
    return { challenges, blocs };
  });
}

/** Has the members read each other, and hands each seat its challenges as soon as all of them are in. */
export async function raiseChallenges<Value>(
  ctx: PhaseContext<unknown, Opinion[]>,
  options: CrossReadOptions<Value>,
  aimedAt: (value: Value, label: string) => (string | undefined)[],
): Promise<Challenges & { readings: Reading<Value>[] }> {
  const against = (to: string, readings: readonly Reading<Value>[]): Challenge[] =>
    readings
      .flatMap(({ seat, value }) => aimedAt(value, ctx.alias(to)).flatMap((text) => (text ? { from: seat, text } : [])))
      .map((raised, index) => ({ id: `${ctx.alias(to)}${index + 1}`, round: 0, to, ...raised, response: null }));

  const { opinions, readings, blocs } = await crossRead(ctx, {
    show: (opinion) => writtenOut(opinion, "argument"),
    onRead: (seat, readings) => ctx.share(seat, against(seat, readings)),
    ...options,
  });
  return { challenges: opinions.flatMap(({ seat }) => against(seat, readings)), blocs, readings };
}
