import type { Cause } from "../../base/cause.ts";
import { getOrInsert } from "../../base/get-or-insert.ts";
import type { Scope } from "../../base/scope.ts";
import { charactersPerToken, tokensIn } from "../../model/cost.ts";
import type { Exhibit, JsonSchema, Model } from "../../model/model.ts";
import { prefixFor } from "../../prompt/prefix.ts";
import { sketch } from "../../prompt/sketch.ts";
import { lengthOf, trimEvenly } from "../../prompt/trim.ts";
import type { CallPath } from "../../record/entries.ts";
import { withoutReasoning } from "../../reply/reasoning.ts";
import { jsonSchemaOf } from "../../reply/schema.ts";
import type { Seat } from "../../setup/seat.ts";
import { thinkingTokens, usualTokens } from "../budget/estimate.ts";
import { call } from "./call.ts";
import type { Query } from "./query.ts";
import { readReply, replyShape } from "./read-reply.ts";
import type { RunState } from "./run-state.ts";

/** The output cap, as a multiple of the usual length of the reply and of the thinking before it. */
const headroom = { reply: 5, thinking: 12 };
/** Trimmed below this many characters each, exhibits are not worth reading. */
const shortestExhibit = 200;
/** After pages of exhibits a small model has lost the question, so one of up to this many characters is repeated. */
const longestReminder = 300;

const sketches = new WeakMap<JsonSchema, string>();

type Said<Value> = ({ value: Value } | { cause: Cause }) & { kept?: number };

interface Conversation<Value> {
  path: CallPath;
  seat: Seat;
  model: Model;
  query: Query<Value>;
  turns: { taken: number };
}

/** One model's turns: a shorter prompt while it is too long, more room once if cut off, and one request to repair. */
export async function askModel<Value>(
  state: RunState,
  { path, seat, model, query, turns }: Conversation<Value>,
  scope: Scope,
): Promise<Said<Value>> {
  const { exhibits: whole = [], tokens = usualTokens, final = false, effort = state.setup.settings.effort } = query;
  const prefix = prefixFor(state.prefix, query);
  const mayTrim = query.trim ?? true;
  const shape = query.schema && replyShape(query.schema);
  const schema = shape && jsonSchemaOf(shape);
  const { question } = state.setup.task;
  const asked = [
    seat.role && `Your role: ${seat.role}.`,
    seat.brief,
    query.instructions,
    whole.length > 0 && question.length <= longestReminder && `The question again: ${question}`,
    schema && `Reply with one JSON object, in this shape:\n${getOrInsert(sketches, schema, () => sketch(schema))}`,
  ]
    .filter(Boolean)
    .join("\n\n");
  const thinking = model.reasoning ? thinkingTokens : 0;
  const { contextTokens = Infinity, outputTokens = Infinity } = model.limits ?? {};
  const ceiling = Math.min(outputTokens, Math.floor(contextTokens / 2));

  let cap = tokens * headroom.reply + thinking * headroom.thinking;
  let room = roomFor(whole, contextTokens - prefix.tokens - tokensIn(asked) - Math.min(tokens + thinking, ceiling));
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
      state,
      {
        path,
        turn: turns.taken++,
        model,
        prefix,
        instructions,
        exhibits,
        schema,
        leastOutput,
        mostOutput,
        effort,
        final,
        isRepair: problem !== undefined,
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
    const reading = await readReply(text, query, shape, [...whole, ...prefix.exhibits]);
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
