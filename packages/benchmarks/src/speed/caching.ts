import { anthropic } from "enbanc/anthropic";
import { google } from "enbanc/google";
import { openai, openaiCompatible, openrouter } from "enbanc/openai";
import { judged, percent, printTable, times } from "../markdown.ts";
import { inputUsd } from "../simulation/account.ts";
import { fastClock, openEndpoint } from "../simulation/endpoint.ts";
import { prose, question } from "../simulation/prose.ts";
import { charactersPerToken, healthy, price } from "../simulation/world.ts";
import { type Provider, runEnbanc, tribunalOf, warmUp } from "./contenders.ts";
import { estimateErrors, meanOf, sample } from "./sample.ts";

export const task = {
  question,
  attachments: [{ name: "notes.txt", text: prose(30_000 * charactersPerToken, 0, "notes") }],
};

/** The simulated models do not think. */
const plain = { reasoning: false };
const freeWrites = { price: { ...price, cacheWrite: undefined } };

export const providers: Record<string, Provider> = {
  "`openai`": (name, options) => ({ ...openai(name, options), ...plain }),
  "`openai`, before GPT-5.6": (name, options) => openai(`older/${name}`, { ...options, ...plain, ...freeWrites }),
  "`anthropic`": (name, options) => anthropic(name, { ...options, ...plain }),
  "`google`": (name, options) =>
    google(name, {
      ...options,
      ...plain,
      baseURL: `${options.baseURL}beta`,
      ...freeWrites,
    }),
  "`openrouter`, to Anthropic": (name, options) => openrouter(`anthropic/${name}`, options),
  "`openaiCompatible`, under OpenAI's rules": openaiCompatible,
};

/** A tribunal with a long attachment, through each provider and billed by its vendor's rules. */
export async function printCaching(): Promise<void> {
  const endpoint = await openEndpoint();
  const rows: string[][] = [];
  for (const [title, provider] of Object.entries(providers)) {
    await warmUp(endpoint, provider);
    const trial = { world: healthy, clock: fastClock(50), endpoint, provider, task };
    const samples = await sample(10, 5, (seed) => runEnbanc(tribunalOf(), trial, seed));
    const tokens = meanOf(samples, ({ inputTokens }) => inputTokens);
    const saving = (tokens * price.input) / 1e6 / meanOf(samples, inputUsd);
    const read = meanOf(samples, ({ cacheReadTokens }) => cacheReadTokens) / tokens;
    rows.push([title, percent(read, 0), judged(times(saving), saving >= 2), estimateErrors(samples)[2]]);
  }
  endpoint.close();
  printTable(["Provider", "Input read from cache", "Uncached ÷ billed input (target 2×)", "Estimate of cost"], rows);
}
