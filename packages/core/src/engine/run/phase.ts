import { checkKeys } from "../../base/check-keys.ts";
import { SetupError } from "../../base/errors.ts";
import type { Case } from "../../setup/panel.ts";
import type { PlannedStep } from "../budget/estimate.ts";
import type { PhaseContext } from "./context.ts";

/** What is known of a phase before it runs. */
export interface PhaseTraits {
  /** Throws a `SetupError` if the phase cannot run on this case. Called before any model is. */
  check?: (setup: Case) => void;
  /** The calls it expects to make. Without it, estimates assume one for each member. */
  estimate?: (setup: Case) => PlannedStep[];
  /** Whether it writes the answer or asks the bench. If every phase says, a council that lacks one is refused at once. */
  does?: readonly ("answer" | "judge")[];
  /** The caller's own wording for its prompt, so that a verdict stored under other wording is not returned. */
  instructions?: string | ((standard: string) => string);
  /** If its result holds typed outputs in the schema's input form: that result for the caller, with each one parsed. */
  mapOutputs?: (result: never, parse: (input: unknown) => Promise<unknown>) => Promise<unknown>;
}

/** One step of a deliberation. `Needs` holds the outputs that must come before it, by name. */
export interface Phase<Name extends string = string, Output = unknown, Needs = unknown> extends PhaseTraits {
  readonly name: Name;
  readonly needs: readonly string[];
  readonly overlaps?: string;
  run(ctx: PhaseContext<Needs, never>): Promise<Output> | Output;
}

/** A phase, whatever it needs and returns. */
export type AnyPhase = Phase<string, unknown, never>;

/** A phase, or a function that makes one with no arguments, such as `opinions`. */
export type PhaseRef = AnyPhase | (() => AnyPhase);

type Resolved<Ref> = Ref extends () => infer Made ? Made : Ref;
/** What a phase returns, as in `OutputOf<typeof opinions>`. */
export type OutputOf<Ref> = Resolved<Ref> extends Phase<string, infer Output, never> ? Output : never;
type NameOf<Ref> = Ref extends () => infer Made
  ? NameOf<Made>
  : Ref extends { name: infer Name extends string }
    ? Name
    : never;
/** What these phases return, by name. */
export type OutputsOf<Refs extends readonly PhaseRef[]> = { [Ref in Refs[number] as NameOf<Ref>]: OutputOf<Ref> };

export interface PhaseOptions<
  Needs extends readonly PhaseRef[],
  Earlier extends PhaseRef,
  Reads extends readonly PhaseRef[],
> extends PhaseTraits {
  /** Phases whose outputs this one reads from `ctx.phases`. */
  needs?: Needs;
  /** Phases whose outputs it reads there if they come before it, and can do without. */
  reads?: Reads;
  /** A phase that this one reads seat by seat through `ctx.earlier`. If it comes directly before, both run at once. */
  overlaps?: Earlier;
}

function phaseOf(ref: PhaseRef): AnyPhase {
  return typeof ref === "function" ? ref() : ref;
}

/**
 * Makes a phase: a named async function whose context is its only way to the world. It runs again when a run
 * resumes, so anything that could differ the second time goes through `ctx.record` or `ctx.random`.
 *
 * @example
 * const risks = definePhase("risks", { needs: [opinions] }, async (ctx) => {
 *   const exhibits = ctx.phases.opinions.map(({ seat, text }) => ctx.blind(seat, text));
 *   const { replies } = await ctx.gather(ctx.members, { instructions: "Name the worst risk.", exhibits });
 *   return replies.map(({ value }) => value);
 * });
 */
export function definePhase<
  const Name extends string,
  Output,
  const Needs extends readonly PhaseRef[] = [],
  Earlier extends PhaseRef = never,
  const Reads extends readonly PhaseRef[] = [],
>(
  name: Name,
  options: PhaseOptions<Needs, Earlier, Reads>,
  run: (ctx: PhaseContext<OutputsOf<Needs> & Partial<OutputsOf<Reads>>, OutputOf<Earlier>>) => Promise<Output> | Output,
): Phase<Name, Output, OutputsOf<Needs> & OutputsOf<[Earlier]> & Partial<OutputsOf<Reads>>> {
  if (typeof run !== "function") {
    throw new SetupError(`The phase "${name}" has no function. Call definePhase(name, options, async (ctx) => ...).`);
  }
  checkKeys(`The phase "${name}"`, options, [
    "needs",
    "reads",
    "overlaps",
    "check",
    "estimate",
    "does",
    "instructions",
    "mapOutputs",
  ]);
  if (!["string", "function"].includes(typeof (options.instructions ?? "")))
    throw new SetupError(`The instructions for "${name}" must be text, or a function that amends the standard text.`);
  const { needs, reads: _, overlaps, ...traits } = options;
  const names = (needs ?? []).map((need) => phaseOf(need).name);
  return Object.freeze({ name, needs: names, overlaps: overlaps && phaseOf(overlaps).name, ...traits, run });
}
