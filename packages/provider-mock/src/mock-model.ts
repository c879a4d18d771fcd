import {
  type Model,
  ModelError,
  type ModelErrorKind,
  type ModelInfo,
  type ModelRequest,
  promptText,
  SetupError,
} from "@enbanc/core";
import { sleep } from "@enbanc/provider-kit";
import { type MockReply, textOf } from "./mock-reply.ts";

export type Script = (request: ModelRequest) => MockReply | Promise<MockReply>;

/** One value for every call, or a function that picks one for each. */
type PerCall<Value> = Value | ((request: ModelRequest) => Value | undefined);

type Info = Partial<Omit<ModelInfo, "id" | "price">>;

export interface MockOptions extends Info {
  /** If left out it is free, or under `mapModels` priced like the model that it replaces. Given as `undefined`, its price is unknown. */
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
  const model: MockModel = {
    id,
    maker,
    price: { input: 0, output: 0 },
    race,
    ...info,
    calls,
    // It is priced like the model that it replaces, so that estimates and budgets can be tested.
    inPlaceOf: ({ price }) => ("price" in given ? model : { ...model, price }),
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
  return model;
}
