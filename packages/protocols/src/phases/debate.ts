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
  ringOf,
  SetupError,
  usualTokens,
  worded,
} from "@enbanc/core";
import { rounding } from "../rounding.ts";
import { argumentShare, type Challenge, type Challenges, challenges, challengeTokens } from "./challenges.ts";
import { type Checkpoint, type CheckpointOptions, checkpointTokens, guidanceIn, holdCheckpoint } from "./checkpoint.ts";
import { type Table, type TurnTerms, turnQuery, turnTokens } from "./debate-turn.ts";
import { drawBench } from "./draw.ts";
import { advance, concludeFloor, type Floor, isDeadlocked, openFloor } from "./floor.ts";
import { heldIn } from "./held.ts";
import { type PerCase, termsFor } from "./per-case.ts";
import { competitorsIn } from "./stated-opinions.ts";

/** What `debate` returns. */
export interface Debate extends Floor {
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
  const check = (matter: Case): void => checkDebate(termsFor(options, matter));
  const estimate = (matter: Case): PlannedStep[] => debateSteps(matter, termsFor(options, matter));
  return definePhase("debate", { needs: [opinions], overlaps: challenges, check, estimate }, async (ctx) => {
    const { rounds = 3, agreement = 1, allRounds, checkpoint: due, instructions } = termsFor(options, ctx);
    const termsOf = (round: number, guidance: Exhibit[] = []): TurnTerms => ({
      instructions: worded(standard, instructions) + (guidance.length ? guided : ""),
      guidance,
      mayCounter: round < rounds,
    });
    const endingOf = (floor: Floor): Debate["ending"] | undefined => {
      const score = agreementOf(floor.blocs)?.score ?? 0;
      if (!allRounds && floor.rounds.length && score >= agreement - rounding) return "agreement";
      if (floor.rounds.length >= rounds) return "rounds";
      return !allRounds && isDeadlocked(floor) ? "deadlock" : undefined;
    };

    let floor = await firstRound(ctx, rounds ? termsOf(1) : undefined);
    let checkpoint: Checkpoint | null = null;
    while (true) {
      let ending = endingOf(floor);
      let guidance: Exhibit[] = [];
      if (due && !checkpoint && (ending || floor.rounds.length >= due.after)) {
        checkpoint = await holdCheckpoint(ctx, floor, due);
        guidance = guidanceIn(ctx, checkpoint);
        if (!checkpoint.real) ctx.enter(...guidance);
        if (floor.rounds.length < rounds && !(ending === "agreement" && checkpoint.real)) ending = undefined;
      }
      if (ending) {
        if (floor.rounds.length) concludeFloor(ctx, floor);
        return { ...floor, ending, checkpoint };
      }
      floor = await nextRound(ctx, floor, termsOf(floor.rounds.length + 1, guidance));
    }
  });
}

/** Each member starts as soon as the challenges to it are in, whoever else is still writing theirs. */
async function firstRound(ctx: Context, terms: TurnTerms | undefined): Promise<Floor> {
  const { opinions } = ctx.phases;
  const challengesTo = async (seat: string): Promise<Challenge[]> =>
    ((await ctx.earlier.seat(seat)) as Challenge[] | undefined) ??
    (await ctx.earlier.all()).challenges.filter(({ to }) => to === seat);
  const floor = async (): Promise<Floor> => openFloor(opinions, await ctx.earlier.all());
  return terms ? argue(ctx, 1, { opinions, positions: opinions.map(heldIn), challengesTo }, terms, floor) : floor();
}

/** One more round, from the current positions. */
export function nextRound(ctx: PhaseContext<{ opinions: Opinion[] }>, floor: Floor, terms: TurnTerms): Promise<Floor> {
  const challengesTo = (seat: string): Challenge[] => floor.challenges.filter(({ to }) => to === seat);
  const table = { opinions: ctx.phases.opinions, positions: floor.positions, challengesTo };
  return argue(ctx, floor.rounds.length + 1, table, terms, async () => floor);
}

async function argue(
  ctx: PhaseContext,
  round: number,
  table: Omit<Table, "rivalsOf">,
  terms: TurnTerms,
  before: () => Promise<Floor>,
): Promise<Floor> {
  const seats = table.positions.map(({ seat }) => seat);
  const rivalsOf = ringOf(ctx, seats);
  const { replies } = await ctx.gather(ctx.members, ({ id }) => turnQuery(ctx, id, { ...table, rivalsOf }, terms), {
    round,
    step: "turn",
    quorum: 0,
  });
  const floor = advance(ctx, await before(), replies);
  ctx.emit("round", { round, blocs: floor.blocs });
  return floor;
}

function checkDebate({ rounds = 3, agreement = 1 }: DebateOptions): void {
  if (!(Number.isInteger(rounds) && rounds >= 0 && rounds <= limits.rounds))
    throw new SetupError(`The rounds must be a whole number from 0 to the limit of ${limits.rounds}, not ${rounds}.`);
  if (!(agreement > 0 && agreement <= 1))
    throw new SetupError(`The agreement is a share of the members, over 0 and at most 1, not ${agreement}.`);
}

const claimTokens = 60;

function debateSteps(matter: Case, { rounds = 3, checkpoint }: DebateOptions): PlannedStep[] {
  const rivals = Math.min(mostRead, competitorsIn(matter) - 1);
  const reads = 1.5 * instructionTokens + argumentShare * usualTokens + rivals * claimTokens;
  const steps = Array.from({ length: rounds }, (_, index) => ({
    seats: matter.members,
    reads: reads + (index ? claimTokens : 0.7 * challengeTokens),
    writes: turnTokens,
  }));
  if (!checkpoint) return steps;
  const seats = drawBench(matter, checkpoint.judges).sitting.map(({ seat }) => seat);
  return [...steps, { seats, reads: fileTokens(matter, Math.min(rounds, checkpoint.after)), writes: checkpointTokens }];
}

/** The usual size of a judge's prompt after so many rounds. */
export function fileTokens(matter: Case, rounds: number): number {
  const argued = rounds ? 0.7 * turnTokens + (rounds - 1) * claimTokens : 0;
  return 2 * instructionTokens + competitorsIn(matter) * (usualTokens + 0.7 * challengeTokens + argued);
}
