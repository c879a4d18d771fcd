import {
  agreementOf,
  type Case,
  definePhase,
  type Exhibit,
  type Instructions,
  instructionTokens,
  limits,
  mostRead,
  type Opinion,
  opinions,
  type Phase,
  type PhaseContext,
  type PlannedStep,
  resolveInstructions,
  ringOf,
  SetupError,
  usualTokens,
} from "@enbanc/core";
import { rounding } from "../rounding.ts";
import { argumentShare, type Challenge, type Challenges, challenges, challengeTokens } from "./challenges.ts";
import { type Checkpoint, type CheckpointOptions, checkpointTokens, guidanceIn, holdCheckpoint } from "./checkpoint.ts";
import { advance, concludeDebate, type DebateState, isDeadlocked, openDebate } from "./debate-state.ts";
import { type Table, type TurnOptions, turnQuery, turnTokens } from "./debate-turn.ts";
import { drawBench } from "./draw.ts";
import { heldIn } from "./held.ts";
import { optionsFor, type PerCase } from "./per-case.ts";
import { competitorsIn } from "./stated-opinions.ts";

/** What `debate` returns. */
export interface Debate extends DebateState {
  /** Why it stopped: the target was met, a round changed nothing, or the rounds ran out. */
  ending: "agreement" | "deadlock" | "rounds";
  checkpoint: Checkpoint | null;
}

/** The options of `debate`. */
export interface DebateOptions {
  /** The most rounds. 3 by default. */
  rounds?: number;
  /** The share of the members that must reach one conclusion for the debate to stop. All, by default. */
  agreement?: number;
  /** Turns early stopping off. */
  allRounds?: boolean;
  checkpoint?: CheckpointOptions;
  instructions?: Instructions;
}

const standard =
  'This is a debate. Above are your position, your rivals\' claims and any challenges to you. Answer each challenge in a sentence or two. Its outcome is "defend" if the challenge is wrong, "concede" if it is right, or "revise" if it is partly right. Change your position for a better argument or evidence, never because others disagree.';

const guided = "\nThe judges have given guidance, above. Re-examine your position in its light.";

type Context = PhaseContext<{ opinions: Opinion[] }, Challenges>;

/** Rounds in which each member answers the challenges to it, until enough agree or nothing changes. */
export function debate(
  options: PerCase<DebateOptions> = {},
): Phase<"debate", Debate, { opinions: Opinion[]; challenges: Challenges }> {
  const check = (setup: Case): void => checkDebate(optionsFor(options, setup));
  const estimate = (setup: Case): PlannedStep[] => debateSteps(setup, optionsFor(options, setup));
  return definePhase("debate", { needs: [opinions], overlaps: challenges, check, estimate }, async (ctx) => {
    const { rounds = 3, agreement = 1, allRounds, checkpoint: due, instructions } = optionsFor(options, ctx);
    const resolveOptions = (round: number, guidance: Exhibit[] = []): TurnOptions => ({
      instructions: resolveInstructions(standard, instructions) + (guidance.length ? guided : ""),
      guidance,
      mayCounter: round < rounds,
    });
    const endingOf = (state: DebateState): Debate["ending"] | undefined => {
      const score = agreementOf(state.blocs)?.score ?? 0;
      if (!allRounds && state.rounds.length && score >= agreement - rounding) return "agreement";
      if (state.rounds.length >= rounds) return "rounds";
      return !allRounds && isDeadlocked(state) ? "deadlock" : undefined;
    };

    let state = await firstRound(ctx, rounds ? resolveOptions(1) : undefined);
    let checkpoint: Checkpoint | null = null;
    while (true) {
      let ending = endingOf(state);
      let guidance: Exhibit[] = [];
      if (due && !checkpoint && (ending || state.rounds.length >= due.after)) {
        checkpoint = await holdCheckpoint(ctx, state, due);
        guidance = guidanceIn(ctx, checkpoint);
        if (!checkpoint.real) ctx.enter(...guidance);
        if (state.rounds.length < rounds && !(ending === "agreement" && checkpoint.real)) ending = undefined;
      }
      if (ending) {
        if (state.rounds.length) concludeDebate(ctx, state);
        return { ...state, ending, checkpoint };
      }
      state = await nextRound(ctx, state, resolveOptions(state.rounds.length + 1, guidance));
    }
  });
}

/** Each member starts as soon as the challenges to it are in, whoever else is still writing theirs. */
async function firstRound(ctx: Context, options: TurnOptions | undefined): Promise<DebateState> {
  const { opinions } = ctx.phases;
  const challengesTo = async (seat: string): Promise<Challenge[]> =>
    ((await ctx.earlier.seat(seat)) as Challenge[] | undefined) ??
    (await ctx.earlier.all()).challenges.filter(({ to }) => to === seat);
  const state = async (): Promise<DebateState> => openDebate(opinions, await ctx.earlier.all());
  return options ? argue(ctx, 1, { opinions, positions: opinions.map(heldIn), challengesTo }, options, state) : state();
}

/** One more round, from the current positions. */
export function nextRound(
  ctx: PhaseContext<{ opinions: Opinion[] }>,
  state: DebateState,
  options: TurnOptions,
): Promise<DebateState> {
  const challengesTo = (seat: string): Challenge[] => state.challenges.filter(({ to }) => to === seat);
  const table = { opinions: ctx.phases.opinions, positions: state.positions, challengesTo };
  return argue(ctx, state.rounds.length + 1, table, options, async () => state);
}

async function argue(
  ctx: PhaseContext,
  round: number,
  table: Omit<Table, "rivalsOf">,
  options: TurnOptions,
  before: () => Promise<DebateState>,
): Promise<DebateState> {
  const seats = table.positions.map(({ seat }) => seat);
  const rivalsOf = ringOf(ctx, seats);
  const { replies } = await ctx.gather(ctx.members, ({ id }) => turnQuery(ctx, id, { ...table, rivalsOf }, options), {
    round,
    step: "turn",
    quorum: 0,
  });
  const state = advance(ctx, await before(), replies);
  ctx.emit("round", { round, blocs: state.blocs });
  return state;
}

function checkDebate({ rounds = 3, agreement = 1 }: DebateOptions): void {
  if (!(Number.isInteger(rounds) && rounds >= 0 && rounds <= limits.rounds))
    throw new SetupError(`The rounds must be a whole number from 0 to the limit of ${limits.rounds}, not ${rounds}.`);
  if (!(agreement > 0 && agreement <= 1))
    throw new SetupError(`The agreement is a share of the members, over 0 and at most 1, not ${agreement}.`);
}

const claimTokens = 60;

function debateSteps(setup: Case, { rounds = 3, checkpoint }: DebateOptions): PlannedStep[] {
  const rivals = Math.min(mostRead, competitorsIn(setup) - 1);
  const reads = 1.5 * instructionTokens + argumentShare * usualTokens + rivals * claimTokens;
  const steps = Array.from({ length: rounds }, (_, index) => ({
    seats: setup.members,
    reads: reads + (index ? claimTokens : 0.7 * challengeTokens),
    writes: turnTokens,
  }));
  if (!checkpoint) return steps;
  const seats = drawBench(setup, checkpoint.judges).sitting.map(({ seat }) => seat);
  return [...steps, { seats, reads: fileTokens(setup, Math.min(rounds, checkpoint.after)), writes: checkpointTokens }];
}

/** The usual size of a judge's prompt after so many rounds. */
export function fileTokens(setup: Case, rounds: number): number {
  const argued = rounds ? 0.7 * turnTokens + (rounds - 1) * claimTokens : 0;
  return 2 * instructionTokens + competitorsIn(setup) * (usualTokens + 0.7 * challengeTokens + argued);
}
