import {
  type Model,
  ModelError,
  type ModelErrorKind,
  type ModelInfo,
  type ModelRequest,
  promptText,
} from "@enbanc/core";
import { checkKeys } from "@enbanc/core/internal";
import { sleep } from "@enbanc/provider-kit";
import { callsFor, citationsFor, claimEnd, type EvidenceOptions, withPages } from "./mock-evidence.ts";
import { type MockReply, textOf } from "./mock-reply.ts";

export type Script = (request: ModelRequest) => MockReply | Promise<MockReply>;

/** One value for every call, or a function that picks one for each. */
type PerCall<Value> = Value | ((request: ModelRequest) => Value | undefined);

type Info = Partial<Omit<ModelInfo, "id" | "price">>;

export interface MockOptions extends Info, EvidenceOptions {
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
  "calls",
  "cites",
  "finds",
  "uses",
  "price",
  "maker",
  "limits",
  "reasoning",
  "small",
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
  checkKeys(`The mock "${id}"`, given, optionNames);
  const { delay, fails, calls: _calls, cites: _cites, finds: _finds, maker = id, race = false, ...info } = given;
  const calls: ModelRequest[] = [];
  const model: MockModel = {
    id,
    maker,
    price: { input: 0, output: 0 },
    race,
    uses: { tools: true, webSearch: true },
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

      const toolCalls = callsFor(request, given);
      const said = toolCalls.length ? "" : typeof script === "function" ? await script(request) : undefined;
      const afterClaim = citationsFor(request, given) + (request.webSearch ? claimEnd : "");
      const { text: whole, citations } = withPages(textOf(request, said, afterClaim), request, given);
      // A mock that costs money keeps to its cap as a host would, so that budgets can be tested.
      const text = info.price?.output ? whole.slice(0, request.maxOutputTokens * 4) : whole;
      const middle = Math.ceil(text.length / 2);
      onText(text.slice(0, middle));
      onText(text.slice(middle));
      const tokens = (characters: number): number => Math.ceil(characters / 4);
      const results = (request.turns ?? []).flatMap((turn) => turn.results.map(({ text }) => text));
      const usage = {
        inputTokens: tokens(request.system.length + promptText(request).length + results.join("").length),
        outputTokens: tokens(text.length + toolCalls.map(({ name, input }) => name + input).join("").length),
        ...(citations && { searches: 1 }),
      };
      if (text !== whole) return { text, finish: "length", usage };
      return {
        text,
        finish: "stop",
        usage,
        ...(toolCalls.length > 0 && { calls: toolCalls }),
        ...(citations && { citations }),
      };
    },
  };
  return model;
}
