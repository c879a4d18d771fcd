import {
  type JsonSchema,
  type Model,
  ModelError,
  type ModelErrorKind,
  type ModelInfo,
  type ModelRequest,
  promptText,
  SetupError,
} from "@enbanc/core";
import { sleep } from "@enbanc/provider-kit";
import { type Fields, fill } from "./fill.ts";

/** The reply word for word, some of its fields with the rest filled in, a bare answer, or undefined for the filler. */
export type MockReply = string | Fields | number | boolean | undefined;

export type Script = (request: ModelRequest) => MockReply | Promise<MockReply>;

/** One value for every call, or a function that picks one for each. */
type PerCall<Value> = Value | ((request: ModelRequest) => Value | undefined);

type Info = Partial<Omit<ModelInfo, "id" | "price">>;

export interface MockOptions extends Info {
  /** Free if left out. Given as `undefined`, its price is unknown. */
  price?: ModelInfo["price"] | undefined;
  /** Milliseconds before it replies, on the run's clock. `Infinity` hangs. */
  delay?: PerCall<number> | undefined;
  /** Fails in this way instead of replying. `true` is a failure that is not retried. */
  fails?: PerCall<boolean | ModelErrorKind> | undefined;
}

export interface MockModel extends Model {
  /** Every request that it has been sent, in order. */
  readonly calls: ModelRequest[];
}

const optionNames: (keyof MockOptions)[] = [
  "delay",
  "fails",
  "price",
  "maker",
  "limits",
  "reasoning",
  "host",
  "concurrency",
  "race",
];

export const filler = "This is a mock answer.";

/** The commonest of some texts, the earliest if several are. */
export function commonest(texts: readonly string[]): string | undefined {
  const count = (text: string): number => texts.filter((other) => other === text).length;
  return texts.toSorted((a, b) => count(b) - count(a))[0];
}

/**
 * A model for tests. Left alone, it gives deterministic filler that agrees, accepts and finds nothing. A string is its
 * answer in every phase. Text from a script is sent word for word, so it is unreadable where a phase wants fields.
 *
 * @example
 * mockModel("a", "Use Postgres.");
 * mockModel("b", ({ phase }) => (phase === "opinions" ? "Use Redis." : undefined));
 * mockModel("c", { fails: "auth" });
 */
export function mockModel(id: string, script?: string | Script | MockOptions, options: MockOptions = {}): MockModel {
  if (typeof script === "string") return mockModel(id, () => ({ answer: script }), options);
  const given = typeof script === "object" ? script : options;
  const stray = Object.keys(given).find((name) => !optionNames.includes(name as keyof MockOptions));
  if (stray) {
    const cure = `If that is a field of its reply, write mockModel("${id}", () => ({ ${stray} })).`;
    throw new SetupError(`The mock "${id}" has no option "${stray}". ${cure}`);
  }
  const { delay, fails, maker = id, race = false, ...info } = given;
  const calls: ModelRequest[] = [];
  return {
    id,
    maker,
    price: { input: 0, output: 0 },
    race,
    ...info,
    calls,
    async generate(request, { signal, onText, clock }) {
      calls.push(request);
      const ms = typeof delay === "function" ? delay(request) : delay;
      if (ms) await sleep(clock, ms, signal);
      const failure = typeof fails === "function" ? fails(request) : fails;
      if (failure)
        throw new ModelError(
          failure === true ? "refused" : failure,
          `The mock failed on purpose (${failure === true ? "refused" : failure}).`,
        );

      const whole = textOf(request, typeof script === "function" ? await script(request) : undefined);
      // A mock that costs money keeps to its cap as a host would, so that budgets can be tested.
      const text = info.price?.output ? whole.slice(0, request.maxOutputTokens * 4) : whole;
      const middle = Math.ceil(text.length / 2);
      onText(text.slice(0, middle));
      onText(text.slice(middle));
      const tokens = (characters: number): number => Math.ceil(characters / 4);
      const usage = {
        inputTokens: tokens(request.system.length + promptText(request).length),
        outputTokens: tokens(text.length),
      };
      return { text, finish: text === whole ? "stop" : "length", usage };
    },
  };
}

function textOf({ phase, schema, exhibits }: ModelRequest, given: MockReply): string {
  if (typeof given === "string") return given;
  const reply = typeof given === "number" || typeof given === "boolean" ? { answer: given } : given;
  const text =
    reply?.answer === undefined
      ? filler
      : typeof reply.answer === "string"
        ? reply.answer
        : JSON.stringify(reply.answer);
  // As a writer it sides with the answer that it repeats, or else the one that leads, so that filler overrules nobody.
  const answers = exhibits.filter(({ label }) => label);
  const texts = answers.map((answer) => answer.text);
  const leading = text !== filler && texts.includes(text) ? text : phase === "synthesis" ? commonest(texts) : texts[0];
  const adopts = answers.find((answer) => answer.text === leading)?.label;
  if (!schema) return text;
  const { answer: asText, output: typed } = schema.properties ?? {};
  const fields: Fields = { adopts, ...reply };
  if (asText?.type === "string" && fields.answer !== undefined) fields.answer = text;
  const output = spelled(text, typed);
  if (fields.output === undefined && output !== undefined) fields.output = output;
  return JSON.stringify(fill(schema, fields, text));
}

/** The number or boolean that an answer spells, where that is the type of the council's output. */
function spelled(text: string, { type }: JsonSchema = {}): number | boolean | undefined {
  if (type === "boolean") return /^(true|false)$/i.test(text) ? /^t/i.test(text) : undefined;
  return (type === "number" || type === "integer") && Number.isFinite(Number(text)) ? Number(text) : undefined;
}
