import {
  type Exhibit,
  type Failure,
  type Gathered,
  type PhaseContext,
  type Query,
  type Reply,
  rotated,
  type Seat,
} from "@enbanc/core";
import type { Draw, Judge } from "./draw.ts";

export interface Sat<Value> extends Pick<Gathered<Value>, "replies" | "unheard"> {
  /** The judges that failed with nobody left to replace them. */
  lost: Seat[];
  /** The bench with its replacements. */
  draw: Draw;
}

export interface HearingOptions<Value> {
  /** The exhibits of each competitor. Every judge starts at a different one. */
  file: readonly Exhibit[][];
  query: Query<Value>;
  round: number;
  step: string;
  until?: (sofar: Gathered<Value>) => boolean;
}

/** A hearing may close without judges of these ranks. Every other is waited for. */
const juniors = ["appellate", "magistrates"];

/** Asks the sitting judges, and a reserve for each that fails. The run fails if no judge answers. */
export async function hearJudges<Value>(
  ctx: PhaseContext,
  draw: Draw,
  { file, query, round, step, until }: HearingOptions<Value>,
): Promise<Sat<Value>> {
  const sitting = [...draw.sitting];
  const reserves = [...draw.reserves];
  const order = ctx.shuffle("order", file);
  const queryFor = (seat: Seat): Query<Value> => {
    const place = sitting.findIndex((judge) => judge.seat === seat);
    const cases = rotated(order, Math.floor(place * Math.max(1, order.length / sitting.length)));
    return { ...query, exhibits: [...cases.flat(), ...(query.exhibits ?? [])] };
  };

  const isJunior = (seat: Seat): boolean =>
    sitting.some((judge) => judge.seat === seat && juniors.includes(judge.rank));
  const mayClose = ({ replies, failures, unheard }: Gathered<Value>): boolean =>
    replies.length > 0 && failures.length === 0 && unheard.every(isJunior);

  const replies: Reply<Value>[] = [];
  const failures: Failure[] = [];
  const unheard: Seat[] = [];
  const lost: Seat[] = [];
  for (let asked = sitting.map(({ seat }) => seat); asked.length > 0; ) {
    const closes = until && failures.length === 0;
    const gathered = await ctx.gather(asked, queryFor, {
      round,
      step,
      quorum: 0,
      until: closes ? (sofar) => mayClose(sofar) && until(sofar) : undefined,
    });
    replies.push(...gathered.replies);
    failures.push(...gathered.failures);
    unheard.push(...gathered.unheard);
    asked = gathered.failures.flatMap(({ seat }) => {
      const relief = replace(sitting, reserves, seat);
      if (relief) ctx.caveat({ code: "judge-replaced", seat: relief.id, message: `${relief.id} sat for ${seat.id}.` });
      else lost.push(seat);
      return relief ?? [];
    });
  }
  if (replies.length === 0) ctx.fail("no-quorum", "No judge answered.", failures);
  return { replies, unheard, lost, draw: { ...draw, sitting, reserves } };
}

/** Moves a reserve into a failed judge's place, from the same rank if it has one. */
function replace(sitting: Judge[], reserves: Judge[], failed: Seat): Seat | undefined {
  const place = sitting.findIndex(({ seat }) => seat === failed);
  const { rank } = sitting[place] as Judge;
  const sameRank = reserves.findIndex((judge) => judge.rank === rank);
  const [relief] = reserves.splice(Math.max(0, sameRank), 1);
  if (relief) sitting[place] = { seat: relief.seat, rank };
  return relief?.seat;
}

/** Makes a caveat of the judges whose models also argued. */
export function noteSharedModels(ctx: PhaseContext, judges: readonly { model: string }[]): void {
  const argued = ctx.members.map(({ model }) => model.id);
  const shared = [...new Set(judges.map(({ model }) => model))].filter((model) => argued.includes(model)).sort();
  const message = `${shared.join(", ")} judged from a new seat but also argued, and a model may favour its own style.`;
  if (shared.length) ctx.caveat({ code: "judge-shares-model", message });
}
