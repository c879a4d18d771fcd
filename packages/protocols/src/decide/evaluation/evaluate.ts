import {
  type AnyCouncil,
  type Attachment,
  type Budget,
  type Clock,
  DeliberationError,
  type JsonSchema,
  type Plan,
  type Schema,
  SetupError,
  type SharedBudget,
  sameAnswer,
  sharedBudget,
} from "@enbanc/core";
import { canonicalJson, checkKeys, jsonSchemaOf, shuffled } from "@enbanc/core/internal";
import { allowsNull, answerSchema, choicesIn } from "../answer-schema.ts";
import type { DecisionPhase } from "../decision.ts";
import type { Options } from "../options.ts";
import { textOf } from "../vote.ts";
import { type AnsweredCase, assess, checkEnough, fewestCases, total } from "./assess.ts";
import type { Evaluation } from "./evaluation.ts";
import { outputEquivalence, runCase, votersOf } from "./run-case.ts";

/** A question whose right answer is known. */
export interface LabelledCase<Answer = unknown> {
  question: string;
  attachments?: readonly Attachment[];
  correct: Answer;
}

/** How far an evaluation has come, in cases. */
export interface EvaluationProgress {
  finished: number;
  failed: number;
  total: number;
  /** What the finished cases cost, whenever they were run. Null when a model has no known price. */
  usd: number | null;
}

/** The options of `evaluate`. */
export interface EvaluateOptions {
  /** Caps what this call spends on all its cases together. What the store already holds is free. */
  budget?: Pick<Budget, "usd" | "pricedOnly"> | SharedBudget | undefined;
  /** How many cases run at once. The default is 4. */
  concurrency?: number | undefined;
  onProgress?: ((progress: EvaluationProgress) => void) | undefined;
  signal?: AbortSignal | undefined;
  /** Fixes the order of the cases, and how they are split for holding out. */
  seed?: number | undefined;
  clock?: Clock | undefined;
}

/** The evaluation stops after this many failed cases in a row, since a member is probably down. */
const mostFailedInARow = 3;

/**
 * Puts labelled cases to every member of a `decide` council, and reports whether the council is worth more than its
 * best member. Give the council a store, and a second call repeats nothing that the first finished.
 *
 * @example
 * const triage = decide(z.enum(["bug", "question"])).members(a, b, c).store(store);
 * const { finding, profile } = await evaluate(triage, cases, { budget: { usd: 2 } });
 */
export async function evaluate(
  council: AnyCouncil,
  cases: readonly LabelledCase[],
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  checkKeys("evaluate()", options, ["budget", "concurrency", "onProgress", "signal", "seed", "clock"]);
  const { concurrency = 4, seed = 0, signal, clock, onProgress } = options;
  const { plan } = council;
  const resolved = optionsIn(plan);
  if (!(concurrency >= 1)) throw new SetupError(`The concurrency must be at least 1, not ${concurrency}.`);
  checkCases(plan, cases);
  const budget = acrossCases(options.budget);
  // A fallback's answers would be marked as the member's own.
  const measured = council.members(...plan.members.map(({ fallback: _, ...seat }) => seat));

  // In a drawn order, so that what a spent budget leaves is still a fair sample.
  const waiting = shuffled(seed, "cases", [...cases.entries()]).values();
  const heard = new Map<number, AnsweredCase>();
  const errors: DeliberationError[] = [];
  let usd: number | null = 0;
  let failedInARow = 0;
  let stopped = false;
  const work = async (): Promise<void> => {
    for (const [at, { correct, ...task }] of waiting) {
      if (stopped || signal?.aborted) return;
      try {
        const result = await runCase(measured, resolved, { task, correct }, { budget, signal, clock, seed });
        heard.set(at, result);
        usd = total([usd, ...result.usd, ...(result.revised?.usd ?? [])]);
        failedInARow = 0;
      } catch (error) {
        const isOfThisCase = DeliberationError.is(error) && error.code === "no-quorum";
        stopped ||= !isOfThisCase || ++failedInARow >= mostFailedInARow;
        if (!DeliberationError.is(error) || !(isOfThisCase || error.code === "budget")) throw error;
        errors.push(error);
      }
      onProgress?.({ finished: heard.size, failed: errors.length, total: cases.length, usd });
    }
  };
  const workers = await Promise.allSettled(Array.from({ length: Math.min(concurrency, cases.length) }, work));
  for (const worker of workers) if (worker.status === "rejected") throw worker.reason;
  signal?.throwIfAborted();

  const error = errors.findLast(({ code }) => code === "budget") ?? errors.at(-1);
  if (error && heard.size < fewestCases) throw error;
  const finished = cases.flatMap((_, at) => heard.get(at) ?? []);
  const reason = error?.code === "budget" ? "The budget ran out." : error?.message;
  return {
    ...assess(votersOf(plan, resolved), finished, { ...resolved, seed, equivalent: outputEquivalence(plan, resolved) }),
    source: "live",
    unfinished: reason ? { cases: cases.length - heard.size, reason } : null,
  };
}

function optionsIn({ protocol, phases }: Plan): Options {
  const options = (phases.find(({ name }) => name === "decision") as DecisionPhase | undefined)?.options;
  if (protocol !== "decide" || !options)
    throw new SetupError("Only a council made by decide(schema) has answers that can be marked.");
  return options;
}

function checkCases(plan: Plan, cases: readonly LabelledCase[]): void {
  checkEnough(cases.length);
  const possible = outputsOf(answerSchema(plan));
  const choices = possible && choicesIn(possible);
  const fields = possible?.properties && Object.keys(possible.properties);
  const isNullable = allowsNull(possible ?? jsonSchemaOf(answerSchema(plan)));
  const seen = new Map<string, number>();
  cases.forEach(({ question, attachments, correct }, at) => {
    const refuse = (problem: string): never => {
      throw new SetupError(`Case ${at + 1} ${problem}`);
    };
    if (typeof question !== "string" || !question.trim()) refuse('has no "question".');
    if (correct === undefined || (correct === null && !isNullable))
      refuse('has no "correct" answer. Label it, or leave it out.');
    if (choices && !choices.some((choice) => sameAnswer(choice, correct))) {
      refuse(
        `is labelled "${textOf(correct)}", which no member can answer. The choices are ${choices.map(textOf).join(", ")}.`,
      );
    }
    if (fields && typeof correct !== "object") {
      refuse(
        `is labelled "${textOf(correct)}", but members answer with { ${fields.join(", ")} }. Label it with an object, or decide on that one field.`,
      );
    }
    const key = canonicalJson([question, attachments]);
    if (seen.has(key))
      refuse(`repeats case ${seen.get(key)}, so neither could be held out from the other. Remove one.`);
    seen.set(key, at + 1);
  });
}

/** What the schema's outputs can be. A schema with a transform cannot say. */
function outputsOf(schema: Schema): JsonSchema | undefined {
  try {
    return schema["~standard"].jsonSchema.output({ target: "draft-2020-12" });
  } catch {
    return undefined;
  }
}

function acrossCases(budget: EvaluateOptions["budget"]): Budget | SharedBudget | undefined {
  if (budget?.usd === undefined || "spent" in budget) return budget;
  checkKeys("An evaluation's budget", budget, ["usd", "pricedOnly"]);
  return { shared: sharedBudget({ usd: budget.usd }), pricedOnly: budget.pricedOnly };
}
