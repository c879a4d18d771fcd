import {
  type Model,
  ModelError,
  type ModelErrorKind,
  type ModelInfo,
  type ModelRequest,
  promptText,
} from "@enbanc/core";
import { sleep } from "@enbanc/core/provider";
import { type Fields, fill } from "./fill.ts";

/** The reply word for word, or some of its fields with the rest filled in, or undefined for the filler. */
export type MockReply = string | Fields | undefined;

export type Script = (request: ModelRequest) => MockReply | Promise<MockReply>;

/** One value for every call, or a function that picks one for each. */
type PerCall<Value> = Value | ((request: ModelRequest) => Value | undefined);

export interface MockOptions extends Partial<Omit<ModelInfo, "id">> {
  /** Milliseconds before it replies, on the run's clock. `Infinity` hangs. */
  delay?: PerCall<number>;
  /** Fails in this way instead of replying. `true` is a failure that is not retried. */
  fails?: PerCall<boolean | ModelErrorKind>;
}

export interface MockModel extends Model {
  /** Every request that it has been sent, in order. */
  readonly calls: ModelRequest[];
}

export const filler = "This is a mock answer.";

/** The commonest of some texts, the earliest if several are. */
export function commonest(texts: readonly string[]): string | undefined {
  const count = (text: string): number => texts.filter((other) => other === text).length;
  return texts.toSorted((a, b) => count(b) - count(a))[0];
}

/**
 * A model for tests. Left alone, it gives deterministic filler that agrees, accepts and finds nothing.
 *
 * @example
 * mockModel("b", ({ phase }) => (phase === "opinions" ? "Use Redis." : undefined));
 * mockModel("c", { fails: "auth" });
 */
export function mockModel(id: string, script?: Script | MockOptions, options: MockOptions = {}): MockModel {
  const { delay, fails, ...info } = typeof script === "object" ? script : options;
  const calls: ModelRequest[] = [];
  return {
    id,
    maker: id,
    price: { input: 0, output: 0 },
    race: false,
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

function textOf({ phase, schema, exhibits }: ModelRequest, reply: MockReply): string {
  if (typeof reply === "string") return reply;
  const text =
    reply?.answer === undefined
      ? filler
      : typeof reply.answer === "string"
        ? reply.answer
        : JSON.stringify(reply.answer);
  // As a writer it sides with the answer that it repeats, or else the one that leads, so that filler overrules nobody.
  const answers = exhibits.filter(({ label }) => label);
  const texts = answers.map((answer) => answer.text);
  const leading = texts.includes(text) ? text : phase === "synthesis" ? commonest(texts) : texts[0];
  const adopts = answers.find((answer) => answer.text === leading)?.label;
  return schema ? JSON.stringify(fill(schema, { adopts, ...reply }, text)) : text;
}
