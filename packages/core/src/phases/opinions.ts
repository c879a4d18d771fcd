import { z } from "zod";
import { blocsBy } from "../consensus/index.ts";
import { usualTokens } from "../engine/budget/estimate.ts";
import type { Query, Reply } from "../engine/call/query.ts";
import type { PhaseContext } from "../engine/run/context.ts";
import { definePhase, type Phase } from "../engine/run/phase.ts";
import { objectOf } from "../reply/schema.ts";
import type { Case } from "../setup/panel.ts";
import { majorityOf, sealedSeat } from "../setup/seat.ts";
import type { Position } from "../verdict/verdict.ts";
import { type Instructions, resolveInstructions } from "./instructions.ts";
import { standing } from "./standing.ts";

/** One member's independent answer, or the caller's sealed one. */
export interface Opinion {
  seat: string;
  /** As it was written, self-identification and all. */
  text: string;
  /** Its typed result, if the council has an `.output()`. */
  output?: unknown;
}

const prose = z.string().trim().min(1).describe("Your conclusion, then your reasons");

const standard =
  "Answer the question on your own. Lead with your conclusion, then give the reasons that decide it and the main risk. Be concise.";

/** Each member answers without seeing any other. A sealed answer joins them, and counts toward no quorum. */
export function opinions({ instructions }: { instructions?: Instructions } = {}): Phase<"opinions", Opinion[]> {
  const estimate = ({ members }: Case) => [{ seats: members, reads: 40, writes: usualTokens }];
  return definePhase("opinions", { estimate }, async (ctx) => {
    const { output, task } = ctx;
    const query: Query<string | { answer: string; output: unknown }> = {
      instructions: resolveInstructions(standard, instructions),
      schema: output && objectOf({ answer: prose, output: output.schema }),
    };
    const sealed = task.sealed === undefined ? [] : [{ seat: sealedSeat, text: task.sealed }];
    for (const opinion of sealed) ctx.share(opinion.seat, opinion);

    const heard = await firstOpinions(
      ctx,
      query,
      (seat, value): Opinion =>
        typeof value === "string" ? { seat, text: value } : { seat, text: value.answer, output: value.output },
    );
    if (output?.agreeOn) {
      const outputs = new Map(heard.map(({ seat, output }) => [seat, output as never]));
      const blocs = blocsBy([...outputs.keys()], (seat) => output.agreeOn?.(outputs.get(seat) as never));
      ctx.conclude(standing({ blocs, positions: heard.map(positionOf), seated: ctx.members.length }));
    }
    return [...heard, ...sealed];
  });
}

/** What an opinion holds, in its holder's words. */
export function positionOf({ seat, text, output }: Opinion): Position {
  return { seat, position: output === undefined ? text : `${text}\n\n${JSON.stringify(output)}` };
}

/**
 * Gathers the members' independent first replies under the council's quorum and pace, and shares each as it lands.
 * Every protocol opens with it.
 */
export async function firstOpinions<Value, Item>(
  ctx: PhaseContext,
  query: Query<Value>,
  toItem: (seat: string, value: Value) => Item,
): Promise<Item[]> {
  const { members, settings } = ctx;
  const itemOf = ({ seat, value }: Reply<Value>): Item => toItem(seat.id, value);
  const { replies, unheard } = await ctx.gather(members, query, {
    quorum: settings.quorum ?? majorityOf(members.length),
    until: settings.pace === "fast" ? () => true : undefined,
    onOutcome: (outcome) => ctx.share(outcome.seat.id, outcome.ok ? itemOf(outcome) : undefined),
  });
  for (const { id } of unheard)
    ctx.caveat({ code: "left-out", seat: id, message: `At the fast pace, the council went on without ${id}.` });
  return replies.map(itemOf);
}
