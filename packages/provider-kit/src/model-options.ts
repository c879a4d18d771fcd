import type { Effort, ModelInfo, Price } from "@enbanc/core";
import { checkKeys } from "@enbanc/core/internal";
import { parseBaseURL, publicURL } from "./endpoint.ts";
import { type FlexTerms, flexHosts, flexPrice, flexQueueSeconds } from "./flex.ts";
import { makerOf } from "./maker.ts";
import { modelFacts } from "./model-facts.ts";
import { checkExtras, type RequestExtras } from "./request-extras.ts";
import { searchFee } from "./search-fees.ts";
import { isSmall } from "./size.ts";

/** What every hosted model takes. Each option overrides what the model table or the environment says. */
export interface ModelOptions extends RequestExtras {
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
  /** Whether it has under about 4 billion parameters, and so makes a poor chair. By default inferred from its name. */
  small?: boolean | undefined;
  /** The effort of every call to this model, whatever the phase asks for. */
  effort?: Effort | undefined;
  /** The most calls that the host takes at once. By default learned from its refusals. */
  concurrency?: number | undefined;
  /** False to keep a stalled call from being raced by a second one, as on a shared processor. */
  race?: boolean | undefined;
  /** Sent only if given, and dropped if the model rejects it. */
  temperature?: number | undefined;
  /** At OpenAI and Gemini: half the price, for calls that may wait many minutes. A given `price` is the standard one. */
  serviceTier?: "flex" | undefined;
}

export const modelOptionNames: readonly (keyof ModelOptions)[] = [
  "apiKey",
  "baseURL",
  "price",
  "limits",
  "maker",
  "reasoning",
  "small",
  "effort",
  "concurrency",
  "race",
  "temperature",
  "serviceTier",
  "headers",
  "fetch",
  "body",
];

/** Open models that think by default, for hosts whose models the table cannot list. */
const thinkers =
  /think|reason|gpt-oss|magistral|\bqwq|\br1\b|qwen-?[3-9](?!.*(?:instruct|coder))|glm-?(?:4\.[5-9]|[5-9])/i;

function check(valid: boolean, message: string): void {
  if (!valid) throw new TypeError(message);
}

const rateNames = ["input", "output", "cacheRead", "cacheWrite"];

function checkOptions(host: string | undefined, model: string, options: ModelOptions): void {
  checkKeys(`The model "${model}"`, options, modelOptionNames);
  const { price, limits, concurrency, effort, temperature, serviceTier } = options;
  checkExtras(options);
  if (price) checkKeys("A price", price, [...rateNames, "search", "tiers"]);
  const tiers = price?.tiers ?? [];
  for (const tier of tiers) checkKeys("A price's tier", tier, ["above", ...rateNames]);
  if (limits) checkKeys("The option limits", limits, ["contextTokens", "outputTokens"]);
  const amount = (value: unknown): boolean => Number.isFinite(value) && Number(value) >= 0;
  const count = (value: unknown): boolean => value === undefined || (Number.isInteger(value) && Number(value) > 0);
  check(typeof model === "string" && model.trim() !== "", "Name the model, as the host spells it.");
  const isPrice = ({ input, output, cacheRead = 0, cacheWrite = 0, search = 0 }: Price): boolean =>
    [input, output, cacheRead, cacheWrite, search].every(amount);
  check(
    !price || [price, ...tiers].every(isPrice),
    "price needs input and output, in dollars per million tokens, none of them negative.",
  );
  check([limits?.contextTokens, limits?.outputTokens].every(count), "limits must be whole numbers of tokens above 0.");
  check(
    tiers.every(({ above }) => amount(above)),
    "Each of a price's tiers needs above, the input tokens after which it applies.",
  );
  check(serviceTier === undefined || serviceTier === "flex", 'serviceTier must be "flex", or left out.');
  check(!serviceTier || flexHosts.includes(host ?? ""), `serviceTier is only for ${flexHosts.join(" and ")}.`);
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
): ModelInfo & { flex?: FlexTerms } {
  checkOptions(host, model, options);
  const url = host && options.baseURL === undefined ? undefined : parseBaseURL(options.baseURL ?? "");
  const facts = host ? modelFacts(host, model) : undefined;
  const listed = options.price ?? facts?.price ?? defaults.price;
  const standard =
    listed && defaults.uses?.webSearch ? { ...listed, search: listed.search ?? searchFee(host, model) } : listed;
  const flex = options.serviceTier && {
    standard,
    flex: standard && flexPrice(host ?? "", standard),
    isListed: facts?.hasFlex === true,
  };
  return withoutUndefined({
    id: host || !url ? `${host}:${model}` : `${model}@${publicURL(url)}`,
    maker: options.maker?.toLowerCase() ?? makerOf(model, defaults.maker),
    price: flex?.isListed ? flex.flex : standard,
    limits: (options.limits ?? facts) && { ...facts?.limits, ...withoutUndefined(options.limits ?? {}) },
    reasoning: options.reasoning ?? facts?.reasoning ?? defaults.reasoning ?? thinkers.test(model),
    small: options.small ?? isSmall(model),
    uses: defaults.uses,
    host: url?.host ?? host,
    concurrency: options.concurrency,
    race: options.race ?? (flex ? false : defaults.race),
    queueSeconds: flex && flexQueueSeconds,
    flex,
  });
}

/** A copy without its undefined fields, so that spreading it overrides nothing that it does not set. */
export function withoutUndefined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;
}
