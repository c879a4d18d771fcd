import { byLabel, type Exhibit, type Opinion, ownLabel, type PhaseContext, perLabels, type Query } from "@enbanc/core";
import { z } from "zod";
import type { Challenge } from "./challenges.ts";
import { text, textOrNull, withOutput } from "./fields.ts";
import { type Held, heldIn, spelledOut } from "./held.ts";
import { writtenOut } from "./stated-opinions.ts";
import { sections } from "./wording.ts";

/** A turn as its author wrote it, naming rivals by label. */
export interface TurnForm {
  responses?: Record<string, { text: string; outcome: "defend" | "concede" | "revise" }>;
  reason: string;
  position: string | null;
  evidence: string | null;
  stability: number;
  stances?: Record<string, "agree" | "disagree">;
  counter?: { rival: string; objection: string } | null;
  answer?: string;
  output?: unknown;
}

const response = z.object({ text, outcome: z.enum(["defend", "concede", "revise"]) });

/** Small models put a word from the form here, which must not be quoted as their position. */
const newPosition = textOrNull.transform((said) =>
  /^(defend|concede|revise|agree|disagree|keep|same|unchanged|no change)\.?$/i.test(said ?? "") ? null : said,
);

const formFor = perLabels((ids: string[], rivals: string[], mayCounter: boolean, rewrites: boolean) =>
  z.object({
    ...(ids.length > 0 && { responses: byLabel(ids, response) }),
    reason: text.describe("Why you keep or change your position"),
    position: newPosition.describe("Your new answer to the question, in one full sentence, or null if you keep yours"),
    evidence: textOrNull.describe("The evidence that moved you, or null"),
    stability: z.literal([5, 4, 3, 2, 1]).describe("5 firm, 3 partly changed, 1 abandoned"),
    ...(rivals.length > 0 && {
      stances: byLabel(rivals, z.enum(["agree", "disagree"])).describe("Agree only if you now reach its conclusion"),
    }),
    ...(rivals.length > 0 &&
      mayCounter && {
        counter: z
          .object({ rival: z.enum(rivals), objection: text })
          .nullable()
          .describe("One new objection that matters, or null"),
      }),
    ...(rewrites && { answer: text.describe("Your whole deliverable, revised") }),
  }),
);

export const turnTokens = 500;
/** Rivals are shown this much of a position that runs on, such as a plain opinion. Its conclusion comes first. */
const longestClaim = 400;
/** A member is reminded of this many of the points that it gave up, so that its prompt does not grow by the round. */
const mostRecalled = 4;

/** What a round of debate starts from. */
export interface Table {
  opinions: readonly Opinion[];
  positions: readonly Held[];
  /** The rivals that a member reads. */
  rivalsOf(seat: string): string[];
  challengesTo(seat: string): readonly Challenge[] | Promise<readonly Challenge[]>;
}

export interface TurnOptions {
  instructions: string;
  /** The judges' words, already blind. */
  guidance?: readonly Exhibit[];
  /** Whether a later round could answer a counter. */
  mayCounter?: boolean;
  /** Whether each member writes its answer again. */
  rewrites?: boolean;
}

/** A member reads its own position, the open challenges to it and its rivals' claims: never the transcript. */
export async function turnQuery(
  ctx: PhaseContext,
  seat: string,
  { opinions, positions, rivalsOf, challengesTo }: Table,
  { instructions, guidance = [], mayCounter = false, rewrites = false }: TurnOptions,
): Promise<Query<TurnForm> | undefined> {
  const heldBy = new Map(positions.map((held) => [held.seat, held]));
  const own = heldBy.get(seat);
  if (!own) return undefined;
  const faced = await challengesTo(seat);
  const open = faced.filter(({ response }) => !response);
  const given = faced.flatMap(({ response }) => (response && response.outcome !== "defend" ? response.text : []));
  const rivals = rivalsOf(seat).map((rival) => heldBy.get(rival) as Held);

  const mine = sections(caseOf(own, opinions, "argument"), { "Since conceded or revised": given.slice(-mostRecalled) });
  const exhibits = [
    { ...ctx.blind(seat, mine), title: "Your own position", label: ownLabel },
    ...rivals.map((held) => ctx.blind(held.seat, spelledOut({ ...held, position: clipped(held.position) }).position)),
    ...open.map(({ id, from, text }) => ({ title: `Challenge ${id}`, text: ctx.blind(from, text).text })),
    ...guidance,
  ];
  const labels = rivals.map((held) => ctx.alias(held.seat));
  const ids = open.map(({ id }) => id);
  const schema = withOutput<TurnForm>(ctx, formFor(ids, labels, mayCounter, rewrites));
  return { instructions, exhibits, schema, tokens: turnTokens * (rewrites ? 2 : 1) };
}

/** What a competitor holds now, and then what it first wrote. */
export function caseOf(held: Held, opinions: readonly Opinion[], part: "text" | "argument"): string {
  const opinion = opinions.find(({ seat }) => seat === held.seat) as Opinion;
  const now = spelledOut(held).position;
  if (!held.revision && now === spelledOut(heldIn(opinion)).position) return writtenOut(opinion, part);
  return sections(now, {
    "Revised deliverable": held.revision,
    "Written before the debate": writtenOut(opinion, part),
  });
}

function clipped(position: string): string {
  if (position.length <= longestClaim) return position;
  return `${position.slice(0, longestClaim).replace(/\p{Surrogate}$/u, "")}…`;
}
