import { charactersPerToken, tokensIn } from "../model/cost.ts";
import type { Exhibit, JsonSchema, Model } from "../model/model.ts";
import { briefFor } from "../prompt/brief.ts";
import { sketch } from "../prompt/sketch.ts";
import { lengthOf, trimEvenly } from "../prompt/trim.ts";
import type { CallPath } from "../record/entries.ts";
import { type Reading, readObject } from "../reply/read-object.ts";
import { withoutReasoning } from "../reply/reasoning.ts";
import { jsonSchemaOf, objectOf, type Schema } from "../reply/schema.ts";
import { call } from "./call.ts";
import { ensured } from "./ensured.ts";
import type { Cause } from "./errors.ts";
import { thinkingTokens, usualTokens } from "./estimate.ts";
import type { Seat } from "./plan.ts";
import type { Outcome, Query } from "./query.ts";
import type { Scope } from "./scope.ts";
import { claimKey, type Sitting } from "./sitting.ts";
import type { Caveat } from "./verdict.ts";

/** The output cap, as a multiple of the usual length of the reply and of the thinking before it. */
const headroom = { reply: 5, thinking: 12 };
/** Trimmed below this many characters each, exhibits are not worth reading. */
const shortestExhibit = 200;
/** After pages of exhibits a small model has lost the question, so one of up to this many characters is repeated. */
const longestReminder = 300;

const sketches = new WeakMap<JsonSchema, string>();

/** An outcome with what the verdict must say about it. It counts only once the phase has been given it. */
export interface Hearing<Value> {
  outcome: Outcome<Value>;
  trimmed?: Caveat;
  replaced?: Caveat;
}

type Said<Value> = ({ value: Value } | { cause: Cause }) & { kept?: number };

/** Asks a seat, then its fallback, until one gives a reply that is whole and fits the schema. */
export async function ask<Value>(
  sitting: Sitting,
  phase: string,
  seat: Seat,
  query: Query<Value>,
  scope: Scope,
): Promise<Hearing<Value>> {
  if (!seat?.model)
    throw new Error("Ask a seat, such as one of ctx.members. ctx.chair is undefined unless the council names one.");
  if (typeof query?.instructions !== "string") throw new Error('A query needs instructions: { instructions: "…" }.');
  const { round = 0, step = "ask" } = query;
  const path = { key: [phase, round, seat.id, step].join("/"), phase, round, seat: seat.id, step };
  claimKey(sitting, path.key, "Give each query to one seat its own `step` or `round`.");
  const turns = { taken: 0 };

  let model = seat.model;
  let said = await converse(sitting, { path, seat, model, query, turns }, scope);
  let replaced: Caveat | undefined;
  if ("cause" in said && seat.fallback && !scope.cause) {
    const { message } = said.cause;
    model = seat.fallback;
    said = await converse(sitting, { path, seat, model, query, turns }, scope);
    if ("cause" in said)
      said = { cause: { ...said.cause, message: `${message} Then ${model.id}: ${said.cause.message}` } };
    else
      replaced = {
        code: "fallback",
        seat: seat.id,
        message: `${model.id} stood in for ${seat.model.id} in ${phase}: ${message}`,
      };
  }
  if ("cause" in said)
    return { outcome: { ok: false, seat, cause: { ...said.cause, seat: seat.id, model: model.id, key: path.key } } };

  const message = `${seat.id} could read only ${Math.round((said.kept ?? 1) * 100)}% of the material in ${phase}, trimmed evenly.`;
  const trimmed = said.kept === undefined ? undefined : { code: "trimmed", seat: seat.id, message };
  return { outcome: { ok: true, seat, model: model.id, value: said.value }, trimmed, replaced };
}

interface Conversation<Value> {
  path: CallPath;
  seat: Seat;
  model: Model;
  query: Query<Value>;
  turns: { taken: number };
}

/** One model's turns: a shorter prompt while it is too long, more room once if cut off, and one request to repair. */
async function converse<Value>(
  sitting: Sitting,
  { path, seat, model, query, turns }: Conversation<Value>,
  scope: Scope,
): Promise<Said<Value>> {
  const { exhibits: whole = [], tokens = usualTokens, final = false, effort = sitting.matter.settings.effort } = query;
  const brief = briefFor(sitting.brief, query);
  const mayTrim = query.trim ?? true;
  const shape = query.schema && replyShape(query.schema);
  const schema = shape && jsonSchemaOf(shape);
  const { question } = sitting.matter.task;
  const asked = [
    seat.role && `Your role: ${seat.role}.`,
    seat.brief,
    query.instructions,
    whole.length > 0 && question.length <= longestReminder && `The question again: ${question}`,
    schema && `Reply with one JSON object, in this shape:\n${ensured(sketches, schema, () => sketch(schema))}`,
  ]
    .filter(Boolean)
    .join("\n\n");
  const thinking = model.reasoning ? thinkingTokens : 0;
  const { contextTokens = Infinity, outputTokens = Infinity } = model.limits ?? {};
  const ceiling = Math.min(outputTokens, Math.floor(contextTokens / 2));

  let cap = tokens * headroom.reply + thinking * headroom.thinking;
  let room = roomFor(whole, contextTokens - brief.tokens - tokensIn(asked) - Math.min(tokens + thinking, ceiling));
  let widened = false;
  let problem: string | undefined;
  while (true) {
    const exhibits = mayTrim ? trimEvenly(whole, room) : whole;
    const instructions = problem
      ? `${asked}\n\nYour last reply could not be used. ${problem} Reply with the JSON object alone.`
      : asked;
    const mostOutput = Math.ceil(Math.min(cap, ceiling));
    const leastOutput = Math.min(mostOutput, Math.ceil(tokens + thinking));
    const result = await call(
      sitting,
      {
        path,
        turn: turns.taken++,
        model,
        brief,
        instructions,
        exhibits,
        schema,
        leastOutput,
        mostOutput,
        effort,
        final,
      },
      scope,
    );

    if ("cause" in result) {
      room = Math.floor(lengthOf(exhibits) * 0.6);
      if (mayTrim && result.cause.kind === "too-long" && room > 0 && room >= whole.length * shortestExhibit) continue;
      return result;
    }
    const text = withoutReasoning(result.text);
    if (result.finish === "length" || !text) {
      if (widened) return { cause: unfinished(result.finish) };
      widened = true;
      cap = cap * 2 + (text ? 0 : thinkingTokens * headroom.thinking);
      continue;
    }
    const reading = await read(text, query, shape, [...whole, ...brief.exhibits]);
    if ("value" in reading)
      return { ...reading, ...(exhibits !== whole && { kept: lengthOf(exhibits) / lengthOf(whole) }) };
    if (problem)
      return { cause: { kind: "invalid", message: `The reply could not be read, twice. ${reading.problem}` } };
    problem = reading.problem;
  }
}

function unfinished(finish: "stop" | "length"): Cause {
  return finish === "length"
    ? { kind: "cut-off", message: "The reply ran past its output cap, even with more room." }
    : { kind: "empty", message: "The reply held no answer, twice." };
}

/** How many characters of these exhibits fit in so many tokens. */
function roomFor(exhibits: readonly Exhibit[], tokens: number): number {
  const length = lengthOf(exhibits);
  if (length <= tokens) return Infinity;
  const needed = exhibits.reduce((sum, { text }) => sum + tokensIn(text) + shortestExhibit / charactersPerToken, 0);
  return Math.max(exhibits.length * shortestExhibit, Math.floor((length * tokens) / Math.max(1, needed)));
}

/** Hosts take only objects, so any other schema travels as the field `value`. */
function replyShape(schema: Schema): Schema {
  return jsonSchemaOf(schema).type === "object" ? schema : objectOf({ value: schema });
}

async function read<Value>(
  text: string,
  { schema, prose }: Query<Value>,
  shape: Schema | undefined,
  sources: readonly Exhibit[],
): Promise<Reading<Value>> {
  if (!shape) return { value: text as Value };
  const reading = await readObject(text, shape, sources);
  if ("value" in reading) return { value: (shape === schema ? reading.value : Object(reading.value).value) as Value };
  const fields = Object.keys(jsonSchemaOf(shape).properties ?? {});
  const triedJson = /^(```\w*\s*)?\{/.test(text) || fields.some((field) => text.includes(`"${field}":`));
  const value = triedJson ? undefined : await prose?.(text);
  return value === undefined ? reading : { value };
}
