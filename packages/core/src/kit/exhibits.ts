import type { PhaseContext } from "../engine/run/context.ts";
import type { Exhibit } from "../model/model.ts";
import type { Opinion } from "../verdict/opinion.ts";

/** How an opinion is shown: `blind` to readers, or as it was written to a writer that needs the names in it. */
export type Viewing = "blind" | "original";

/**
 * An opinion as exhibits: its text, then its typed output and its notes. Each has a fence of its own, so that the text
 * cannot forge the others.
 */
export function exhibitsOf(ctx: PhaseContext, opinion: Opinion, viewing: Viewing = "blind"): Exhibit[] {
  const { seat, text, output, notes, details } = opinion;
  const answer = { ...ctx.blind(seat, text), kind: "answer", ...(viewing === "original" && { text }) };
  // A plain sealed answer has no typed output, which would tell readers which one it is.
  const hidesOutput = viewing === "blind" && ctx.task.sealed !== undefined && details === undefined;
  return [
    answer,
    ...(output === undefined || hidesOutput ? [] : [noteOn(ctx, seat, "output", "its result", JSON.stringify(output))]),
    ...(notes ? [noteOn(ctx, seat, "notes", "its case", ctx.blind(seat, notes).text)] : []),
  ];
}

/** An exhibit that goes with a seat's answer, titled like "Panelist B: its reviews". Blind the text first. */
export function noteOn(ctx: PhaseContext, seat: string, kind: string, title: string, text: string): Exhibit {
  return { title: `${ctx.blind(seat, "").title}: ${title}`, kind, about: ctx.alias(seat), text };
}
