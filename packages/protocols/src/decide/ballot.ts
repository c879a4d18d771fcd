import {
  type Case,
  type Outcome,
  type PhaseContext,
  type Query,
  resolveInstructions,
  type Schema,
  SetupError,
  sameAnswer,
} from "@enbanc/core";
import { jsonSchemaOf, objectOf } from "@enbanc/core/internal";
import { z } from "zod";
import type { Equivalence } from "./calibration/index.ts";
import { type Options, usualReplyTokens } from "./options.ts";

/** One answer as it was given. `answer` is null if the seat failed. */
export interface Vote<Answer = unknown> {
  seat: string;
  /** The name under which a profile knows it. */
  member: string;
  answer: Answer | null;
  reasoning: string;
}

export interface Reasoned {
  reasoning: string;
  answer: unknown;
}

/** One way of putting the question. Each seat that is asked answers every form. */
export interface Form {
  step: string;
  /** Follows the seat's name in a profile. */
  suffix: string;
  query(ctx: PhaseContext): Query<Reasoned>;
  /** What a reply to this form means. */
  read?(answer: unknown): unknown;
}

const working = z.string().default("").describe("Your working, briefly");
const wordsPerToken = 0.7;

const standard =
  "Work the question out on your own. Reason first, then give the answer alone, with no words around it.";

export function reasonedQuery(answer: Schema, instructions: string, { tokens }: Options): Query<Reasoned> {
  // A model that is not told of a small cap runs past it, and has to be asked again.
  const reasoning =
    tokens < usualReplyTokens
      ? working.describe(`Your working, in under ${Math.ceil(tokens * wordsPerToken)} words`)
      : working;
  return { instructions, schema: objectOf({ reasoning, answer }), prose: (text) => bareAnswer(text, answer), tokens };
}

/** A reply that is nothing but one of the choices, or a number, has only one meaning and is not worth a second call. */
async function bareAnswer(text: string, schema: Schema): Promise<Reasoned | undefined> {
  const { enum: choices, type } = jsonSchemaOf(schema);
  const possible = choices ?? (type === "boolean" ? [true, false] : type === "string" ? [] : [Number(text)]);
  const meant = possible.filter((choice) => sameAnswer(choice, text));
  const result = meant.length === 1 ? await schema["~standard"].validate(meant[0]) : undefined;
  return result && !result.issues ? { reasoning: "", answer: result.value } : undefined;
}

export function answerSchema({ output }: Pick<Case, "output">): Schema {
  if (!output) throw new SetupError("A decision needs the schema of its answer. Begin with decide(schema).");
  return output.schema;
}

/** The question as it stands. */
export function plainForm(options: Options): Form {
  return {
    step: "ask",
    suffix: "",
    query: (ctx) => reasonedQuery(answerSchema(ctx), resolveInstructions(standard, options.instructions), options),
  };
}

/** An answer that a fallback gave goes on the record of that model, not of the seat. */
export function voteOf(outcome: Outcome<Reasoned>, member: string, form: Form): Vote {
  const seat = outcome.seat.id;
  if (!outcome.ok) return { seat, member, answer: null, reasoning: "" };
  const { answer = null, reasoning } = outcome.value;
  return {
    seat,
    member: outcome.model === outcome.seat.model.id ? member : outcome.model + form.suffix,
    answer: form.read ? form.read(answer) : answer,
    reasoning,
  };
}

/** The caller's equivalence, applied to what `agreeOn` picks out if the council has one. */
export function equivalenceOf({ output }: Pick<Case, "output">, { equivalent = sameAnswer }: Options): Equivalence {
  const agreeOn = output?.agreeOn as ((answer: unknown) => NonNullable<unknown>) | undefined;
  return (agreeOn ? (a, b) => equivalent(agreeOn(a), agreeOn(b)) : equivalent) as Equivalence;
}

export function textOf(answer: unknown): string {
  return typeof answer === "string" ? answer : JSON.stringify(answer);
}

/** A vote in its holder's words. */
export function wordsOf({ answer, reasoning }: Vote): string {
  return `${textOf(answer)}\n\n${reasoning}`.trim();
}
