import {
  type AgreementVote,
  formBlocs,
  type Opinion,
  type PhaseContext,
  type Reply,
  sameAnswer,
  sealedSeat,
} from "@enbanc/core";
import { blocsIn } from "@enbanc/core/internal";
import type { Challenge, Challenges } from "./challenges.ts";
import { clientOf, type TurnForm } from "./debate-turn.ts";
import { currentPosition, type Held, heldIn } from "./held.ts";
import { votesIn } from "./stances.ts";

/** One member's turn in one round, with what code makes of it. */
export interface Turn {
  seat: string;
  /** Why it kept or changed its position. */
  reason: string;
  /** Its position after the turn. */
  position: string;
  /** Its own score, from 1 (abandoned) to 5 (firm). */
  stability: number;
  /** Toward each rival that it read, by seat. */
  stances: Record<string, "agree" | "disagree">;
  /** Whether its conclusion changed, by its own score or by its stances. */
  moved: boolean;
  /** The ids of the challenges that it conceded or revised for. */
  cites: string[];
  evidence: string | null;
  /** It moved toward the majority, and cited neither a challenge nor evidence. */
  drift: boolean;
}

/** The turns that were taken in one round, all at once. */
export interface DebateRound {
  round: number;
  turns: Turn[];
  /** The competitors by conclusion, after the round. */
  blocs: string[][];
}

/** Where the argument stands, and how it got there. */
export interface DebateState extends Challenges {
  positions: Held[];
  /** The blocs of the first opinions. */
  initial: string[][];
  rounds: DebateRound[];
}

export function openDebate(opinions: readonly Opinion[], { challenges, blocs }: Challenges): DebateState {
  return { positions: opinions.map(heldIn), challenges, blocs, initial: blocs, rounds: [] };
}

/** The state after one more round. A member that gave no turn keeps its position, and its challenges stay open. */
export function advance(ctx: PhaseContext, state: DebateState, replies: readonly Reply<TurnForm>[]): DebateState {
  const round = state.rounds.length + 1;
  const formOf = new Map(replies.map(({ seat, value }) => [clientOf(ctx, seat), value]));
  const counsel = formOf.get(sealedSeat);
  // Counsel answers for the sealed answer, and cannot change what it holds.
  if (counsel) {
    const { output } = state.positions.find(({ seat }) => seat === sealedSeat) as Held;
    formOf.set(sealedSeat, { ...counsel, position: null, stances: {}, output });
  }
  const turns: Turn[] = [];
  const positions = state.positions.map((held) => {
    const form = formOf.get(held.seat);
    if (!form) return held;
    const turn = toTurn(
      ctx,
      state,
      held,
      form,
      (rival) => formOf.get(rival)?.stances?.[ctx.alias(held.seat)] === "agree",
    );
    turns.push(turn);
    const change = turn.moved && { movedFor: turn.reason, outdated: true };
    return { ...held, position: turn.position, ...change, ...(form.output !== undefined && { output: form.output }) };
  });

  const challenges = state.challenges.map((challenge): Challenge => {
    const response = formOf.get(challenge.to)?.responses?.[challenge.id];
    return response ? { ...challenge, response: { round, ...response } } : challenge;
  });
  for (const [from, { counter }] of formOf) {
    if (!counter) continue;
    const to = ctx.seatOf(counter.rival);
    const id = `${counter.rival}${challenges.filter((challenge) => challenge.to === to).length + 1}`;
    challenges.push({ id, round, from, to, text: counter.objection, response: null });
  }

  const restated = turns.filter(({ seat, moved }) => moved && formOf.get(seat)?.position);
  const blocs =
    turns.length && state.blocs.length ? regrouped(ctx, positions, votesIn(state.blocs, turns, restated)) : state.blocs;
  return { positions, challenges, blocs, initial: state.initial, rounds: [...state.rounds, { round, turns, blocs }] };
}

function regrouped(ctx: PhaseContext, positions: Held[], votes: AgreementVote[]): string[][] {
  const seats = positions.map(({ seat }) => seat);
  return blocsIn({ positions, blocs: formBlocs(seats, votes) }, ctx.output);
}

function toTurn(
  ctx: PhaseContext,
  { blocs }: DebateState,
  held: Held,
  form: TurnForm,
  isAlly: (rival: string) => boolean,
): Turn {
  const { seat } = held;
  const { reason, stability, evidence, responses = {} } = form;
  const stances = Object.fromEntries(Object.entries(form.stances ?? {}).map(([label, to]) => [ctx.seatOf(label), to]));
  const own = blocs.find((bloc) => bloc.includes(seat)) ?? [];
  // A rival that agrees with what this member held before was on its side all along, whatever the blocs said.
  const joins = (rival: string): boolean => stances[rival] === "agree" && !isAlly(rival);
  const joined = blocs.filter((bloc) => bloc !== own && bloc.some(joins));
  const agreeOn = ctx.output?.agreeOn;
  const retyped = !!agreeOn && held.output !== undefined && !sameAnswer(agreeOn(held.output), agreeOn(form.output));

  // A member's own score is not the last word: giving way to a new ally is a move, however firm it claims to be.
  const reworded = form.position !== null && form.position !== held.position;
  const cites = Object.keys(responses).filter((id) => responses[id]?.outcome !== "defend");
  const gaveWay = reworded || cites.length > 0 || evidence !== null || stability <= 3;
  const moved = retyped || (joined.length > 0 ? gaveWay : reworded && stability <= 3);
  // One that moves without stating its new position must not be quoted as still holding the old.
  const position = moved ? (form.position ?? reason) : (stability < 5 && form.position) || held.position;
  const toMajority = joined.some((bloc) => bloc === blocs[0] && bloc.length > own.length);
  const drift = moved && toMajority && cites.length === 0 && evidence === null;
  return { seat, reason, position, stability, stances, moved, cites, evidence, drift };
}

/** Whether the last round moved nobody, won no concession and raised nothing new. */
export function isDeadlocked({ rounds, challenges }: DebateState): boolean {
  const isStill = rounds.at(-1)?.turns.every(({ moved, cites }) => !moved && cites.length === 0);
  return !!isStill && !challenges.some(({ round }) => round === rounds.length);
}

/** Reports what everyone now holds. */
export function concludeDebate(
  ctx: PhaseContext<{ opinions: Opinion[] }>,
  { positions, blocs, initial }: DebateState,
): void {
  const before = ctx.conclusion.positions ?? [];
  ctx.conclude({
    positions: positions.map((held) => currentPosition(ctx.phases.opinions, held, before)),
    blocs,
    initial,
  });
}

/** The phases of an argument, any of which a council may lack. */
export interface Argued {
  challenges?: Challenges;
  debate?: DebateState;
}

/** Where the finished phases left the argument. With no debate among them, that is the first opinions. */
export function debateSoFar(ctx: PhaseContext<Argued & { opinions: Opinion[] }>): DebateState {
  const { opinions, challenges, debate } = ctx.phases;
  return debate ?? openDebate(opinions, challenges ?? { challenges: [], blocs: blocsIn(ctx.conclusion, ctx.output) });
}
