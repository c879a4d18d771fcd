import {
  agreementOf,
  type Case,
  definePhase,
  type Exhibit,
  type Instructions,
  limits,
  type Opinion,
  opinions,
  type Phase,
  type PhaseContext,
  type PlannedStep,
  resolveInstructions,
  SetupError,
  sealedSeat,
} from "@enbanc/core";
import { competitorsIn, instructionTokens, mostRead, ringOf, usualTokens } from "@enbanc/core/internal";
import { drawBench } from "../judges/draw.ts";
import { rounding } from "../rounding.ts";
import { optionsFor, ownWording, type PerCase } from "../shared/per-case.ts";
import { type Challenge, type Challenges, challenges, challengeTokens } from "./challenges.ts";
import { type Checkpoint, type CheckpointOptions, checkpointTokens, guidanceIn, holdCheckpoint } from "./checkpoint.ts";
import { advance, concludeDebate, type DebateState, isDeadlocked, openDebate } from "./debate-state.ts";
import { clientOf, speakersFor, type Table, type TurnOptions, turnQuery, turnTokens } from "./debate-turn.ts";
import { heldIn } from "./held.ts";
import { Rewrites } from "./rewrites.ts";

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
  /** The most rivals whose claims one member reads. 4 by default. */
  most?: number;
  /** For estimates: the opinions state their conclusions in a line, which rivals read in place of the whole answer. */
  summarised?: boolean;
  instructions?: Instructions;
  /** What a member is told when it rewrites its answer. */
  rewriteInstructions?: Instructions;
}

const standard = [
  "This is a debate. Above are your answer, your rivals' claims and any challenges to you.",
  'Check each challenge, and reply to it. Its outcome is "defend" if the challenge is wrong, "concede" if it is right, or "revise" if it is partly right. You will get to mend whatever you concede.',
  "Change your conclusion for a better argument or evidence, never because others disagree.",
].join(" ");

const guided = "\nThe judges have given guidance, above. Re-examine your position in its light.";

type Context = PhaseContext<{ opinions: Opinion[] }, Challenges>;

/**
 * Rounds in which each member answers the challenges to it, until enough agree and no challenge is open, or nothing
 * changes. A member that concedes a fault or changes its conclusion rewrites its answer.
 */
export function debate(
  options: PerCase<DebateOptions> = {},
): Phase<"debate", Debate, { opinions: Opinion[]; challenges: Challenges }> {
  const check = (setup: Case): void => checkDebate(optionsFor(options, setup));
  const estimate = (setup: Case): PlannedStep[] => debateSteps(setup, optionsFor(options, setup));
  const does = typeof options === "function" || options.checkpoint ? (["judge"] as const) : [];
  const traits = { check, estimate, does, ...ownWording(options) };
  return definePhase("debate", { needs: [opinions], overlaps: challenges, ...traits }, async (ctx) => {
    const { rounds = 3, agreement = 1, allRounds, checkpoint: due, most, ...say } = optionsFor(options, ctx);
    const isAgreed = ({ blocs, rounds: held }: DebateState): boolean => {
      const members = blocs.map((bloc) => bloc.filter((seat) => seat !== sealedSeat));
      return !allRounds && held.length > 0 && (agreementOf(members)?.score ?? 0) >= agreement - rounding;
    };
    const endingOf = (state: DebateState): Debate["ending"] | undefined => {
      if (isAgreed(state) && !awaitsReplies(state)) return "agreement";
      if (state.rounds.length >= rounds) return "rounds";
      return !allRounds && isDeadlocked(state) ? "deadlock" : undefined;
    };
    const roundOptions = (mayCounter: boolean, guidance: Exhibit[] = []): RoundOptions => ({
      instructions: resolveInstructions(standard, say.instructions) + (guidance.length ? guided : ""),
      guidance,
      mayCounter,
      most,
    });

    const rewrites = new Rewrites(ctx, say.rewriteInstructions);
    let state = await firstRound(ctx, rounds ? roundOptions(rounds > 1) : undefined);
    let checkpoint: Checkpoint | null = null;
    while (true) {
      rewrites.start(state);
      let ending = endingOf(state);
      let guidance: Exhibit[] = [];
      if (due && !checkpoint && (ending || state.rounds.length >= due.after)) {
        state = await rewrites.finish(state);
        checkpoint = await holdCheckpoint(ctx, state, due);
        guidance = guidanceIn(ctx, checkpoint);
        if (!checkpoint.real) ctx.enter(...guidance);
        if (state.rounds.length < rounds && !(ending === "agreement" && checkpoint.real)) ending = undefined;
      }
      if (ending) {
        state = await rewrites.finish(state);
        if (state.rounds.length) concludeDebate(ctx, state);
        return { ...state, ending, checkpoint };
      }
      // Once enough agree, a round only answers what is still open.
      const mayCounter = state.rounds.length + 1 < rounds && (guidance.length > 0 || !isAgreed(state));
      state = await nextRound(ctx, state, roundOptions(mayCounter, guidance));
    }
  });
}

/** Whether a challenge is open against someone who is still taking turns. */
function awaitsReplies({ challenges, rounds }: DebateState): boolean {
  return challenges.some(({ to, response }) => !response && rounds.at(-1)?.turns.some(({ seat }) => seat === to));
}

type RoundOptions = TurnOptions & Pick<DebateOptions, "most">;

/** Each member starts as soon as the challenges to it are in, whoever else is still writing theirs. */
async function firstRound(ctx: Context, options: RoundOptions | undefined): Promise<DebateState> {
  const { opinions } = ctx.phases;
  const challengesTo = async (seat: string): Promise<Challenge[]> =>
    ((await ctx.earlier.seat(seat)) as Challenge[] | undefined) ??
    (await ctx.earlier.all()).challenges.filter(({ to }) => to === seat);
  const opened = async (): Promise<DebateState> => openDebate(opinions, await ctx.earlier.all());
  const table = { opinions, positions: opinions.map(heldIn), compares: true, challengesTo };
  return options ? argue(ctx, 1, table, options, opened) : opened();
}

/** One more round, from the current positions. */
export function nextRound(
  ctx: PhaseContext<{ opinions: Opinion[] }>,
  state: DebateState,
  options: RoundOptions,
): Promise<DebateState> {
  const { positions, challenges, blocs } = state;
  const challengesTo = (seat: string): Challenge[] => challenges.filter(({ to }) => to === seat);
  const table = { opinions: ctx.phases.opinions, positions, compares: blocs.length > 0, challengesTo };
  return argue(ctx, state.rounds.length + 1, table, options, async () => state);
}

async function argue(
  ctx: PhaseContext,
  round: number,
  table: Omit<Table, "rivalsOf">,
  options: RoundOptions,
  before: () => Promise<DebateState>,
): Promise<DebateState> {
  const seats = table.positions.map(({ seat }) => seat);
  const rivalsOf = ringOf(ctx, seats, options.most);
  const { replies } = await ctx.gather(
    speakersFor(ctx, table.positions),
    (seat) => turnQuery(ctx, clientOf(ctx, seat), { ...table, rivalsOf }, options),
    { round, step: "turn", quorum: 0 },
  );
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
/** The share of the members that are expected to rewrite their answers. */
const rewritingShare = 0.4;

function debateSteps(
  setup: Case,
  { rounds = 3, checkpoint, most = mostRead, summarised }: DebateOptions,
): PlannedStep[] {
  const rivals = Math.min(most, competitorsIn(setup) - 1);
  const reads = 1.5 * instructionTokens + usualTokens + rivals * (summarised ? claimTokens : usualTokens);
  const steps: PlannedStep[] = Array.from({ length: rounds }, (_, index) => ({
    seats: setup.members,
    reads: reads + (index ? claimTokens : 0.7 * challengeTokens),
    writes: turnTokens,
    tools: true,
  }));
  const rewriters = setup.members.slice(0, rounds ? Math.round(setup.members.length * rewritingShare) : 0);
  steps.push({ seats: rewriters, reads: instructionTokens + usualTokens + challengeTokens, writes: usualTokens });
  if (!checkpoint) return steps;
  const seats = drawBench(setup, checkpoint.judges).sitting.map(({ seat }) => seat);
  return [...steps, { seats, reads: fileTokens(setup, Math.min(rounds, checkpoint.after)), writes: checkpointTokens }];
}

/** The usual size of a judge's prompt after so many rounds. */
export function fileTokens(setup: Case, rounds: number): number {
  const argued = rounds ? 0.7 * turnTokens + (rounds - 1) * claimTokens : 0;
  return 2 * instructionTokens + competitorsIn(setup) * (usualTokens + 0.7 * challengeTokens + argued);
}
