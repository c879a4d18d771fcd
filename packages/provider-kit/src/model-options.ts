import type { Effort, ModelInfo, Price } from "@enbanc/core";
import { checkKeys } from "@enbanc/core/internal";
import { parseBaseURL, publicURL } from "./endpoint.ts";
import { makerOf } from "./maker.ts";
import { modelFacts } from "./model-facts.ts";
import { searchFee } from "./search-fees.ts";

/** What every hosted model takes. Each option overrides what the model table or the environment says. */
export interface ModelOptions {
  /** By default the host's variable, read at the first call. */
  apiKey?: string | undefined;
  /** Another place that speaks the same API. No key or header from the environment goes there. */
  baseURL?: string | undefined;
  price?: Price | undefined;
  limits?: ModelInfo["limits"] | undefined;
  /** Who trained the model. By default inferred from its name. */
  maker?: string | undefined;
  /** Whether it spends output tokens on thinking, and so needs a higher cap. */
  reasoning?: boolean | undefined;
  /** The effort of every call to this model, whatever the phase asks for. */
  effort?: Effort | undefined;
  /** The most calls that the host takes at once. By default learned from its refusals. */
  concurrency?: number | undefined;
  /** False to keep a stalled call from being raced by a second one, as on a shared processor. */
  race?: boolean | undefined;
  /** Sent only if given, and dropped if the model rejects it. */
  temperature?: number | undefined;
}

export const modelOptionNames: readonly (keyof ModelOptions)[] = [
  "apiKey",
  "baseURL",
  "price",
  "limits",
  "maker",
  "reasoning",
  "effort",
  "concurrency",
  "race",
  "temperature",
];

/** Open models that think by default, for hosts whose models the table cannot list. */
const thinkers =
  /think|reason|gpt-oss|magistral|\bqwq|\br1\b|qwen-?[3-9](?!.*(?:instruct|coder))|glm-?(?:4\.[5-9]|[5-9])/i;

function check(valid: boolean, message: string): void {
  if (!valid) throw new TypeError(message);
}

function checkOptions(model: string, options: ModelOptions): void {
  checkKeys(`The model "${model}"`, options, modelOptionNames);
  const { price, limits, concurrency, effort, temperature } = options;
  if (price) checkKeys("A price", price, ["input", "output", "cacheRead", "cacheWrite", "search"]);
  if (limits) checkKeys("The option limits", limits, ["contextTokens", "outputTokens"]);
  const amount = (value: unknown): boolean => Number.isFinite(value) && Number(value) >= 0;
  const count = (value: unknown): boolean => value === undefined || (Number.isInteger(value) && Number(value) > 0);
  check(typeof model === "string" && model.trim() !== "", "Name the model, as the host spells it.");
  check(
    !price || [price.input, price.output, price.cacheRead ?? 0, price.cacheWrite ?? 0, price.search ?? 0].every(amount),
    "price needs input and output, in dollars per million tokens, none of them negative.",
  );
  check([limits?.contextTokens, limits?.outputTokens].every(count), "limits must be whole numbers of tokens above 0.");
  check(count(concurrency), "concurrency must be a whole number above 0.");
  check(effort === undefined || ["low", "medium", "high"].includes(effort), "effort must be low, medium or high.");
  check(temperature === undefined || amount(temperature), "temperature must be a number, 0 or more.");
}

/**
 * Describes a model from its options, then the model table, then the host's `defaults`.
 * With no `host`, it is known only by `options.baseURL`.
 */
export function describeModel(
  host: string | undefined,
  model: string,
  options: ModelOptions,
  defaults: Partial<ModelInfo> = {},
): ModelInfo {
  checkOptions(model, options);
  const url = host && options.baseURL === undefined ? undefined : parseBaseURL(options.baseURL ?? "");
  const facts = host ? modelFacts(host, model) : undefined;
  const price = options.price ?? facts?.price ?? defaults.price;
  return withoutUndefined({
    id: host || !url ? `${host}:${model}` : `${model}@${publicURL(url)}`,
    maker: options.maker?.toLowerCase() ?? makerOf(model, defaults.maker),
    price: price && defaults.uses?.webSearch ? { ...price, search: price.search ?? searchFee(host, model) } : price,
    limits: (options.limits ?? facts) && { ...facts?.limits, ...withoutUndefined(options.limits ?? {}) },
    reasoning: options.reasoning ?? facts?.reasoning ?? defaults.reasoning ?? thinkers.test(model),
    uses: defaults.uses,
    host: url?.host ?? host,
    concurrency: options.concurrency,
    race: options.race ?? defaults.race,
  });
}

/** A copy without its undefined fields, so that spreading it overrides nothing that it does not set. */
export function withoutUndefined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;
}
