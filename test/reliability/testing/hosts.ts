import {
  type GenerateOptions,
  type Model,
  type ModelReply,
  type ModelRequest,
  promptText,
  type TokenUsage,
} from "enbanc";
import { sleep } from "enbanc/provider";
import { type Conduct, faults } from "./faults.ts";
import type { Dice } from "./scale.ts";

/** One request, as the host that served it would log it. */
export interface Served {
  request: ModelRequest;
  model: string;
  fault?: string;
  conduct: Conduct;
  /** Every request that the host began is billed whole, even if the caller hung up. */
  usd: number;
  state: "open" | "delivered" | "hung up";
  /** How long the log was when it ended. */
  endedAt?: number;
}

export const price = { input: 3, output: 15 };
/** Denser than the engine's guess of four. */
const charactersPerToken = 3;
const tokensOf = (text: string): number => Math.ceil(text.length / charactersPerToken);

/** A request's text, with its tool turns. */
export function wholePrompt(request: ModelRequest): string {
  return promptText(request) + (request.turns?.length ? JSON.stringify(request.turns) : "");
}

/** Simulated hosts, which fail a share of their calls and keep their own books. */
export class Hosts {
  readonly log: Served[] = [];

  constructor(
    private readonly dice: Dice,
    public failing: number,
  ) {}

  /** Serves a mock's replies. Some hosts never report usage, and some models think until their cap is spent. */
  serve(mock: Model): Model {
    const { dice } = this;
    const habits = { isSilent: dice.chance(0.1), thinks: dice.chance(0.15), streams: dice.chance(0.8) };
    return {
      id: mock.id,
      maker: mock.maker,
      price,
      uses: mock.uses,
      race: dice.chance(0.7),
      ...(dice.chance(0.3) && { host: "shared", concurrency: 2 }),
      generate: (request, options) => this.#generate(mock, habits, request, options),
    };
  }

  async #generate(
    mock: Model,
    { isSilent, thinks, streams }: Record<string, boolean>,
    request: ModelRequest,
    { signal, clock, onText }: GenerateOptions,
  ): Promise<ModelReply> {
    const { dice } = this;
    const served: Served = { request, model: mock.id, conduct: { worth: "useless" }, usd: 0, state: "open" };
    this.log.push(served);
    try {
      const { text: good, calls } = await mock.generate(request, { signal, clock, onText() {}, onProgress() {} });
      const fault = dice.chance(this.failing) ? dice.pick(Object.keys(faults)) : "";
      const faulty = faults[fault]?.(good, request);
      const planned = capped(faulty ?? { worth: "usable", text: good }, request.maxOutputTokens);
      // A fault that spoils a reply loses its calls too.
      const isTurn = calls && planned.worth === "usable";
      const conduct: Conduct = isTurn ? { ...planned, worth: "turn" } : planned;
      const { text = "", error, hangs, stallMs = 0, finish = "stop" } = conduct;
      const usage = {
        inputTokens: conduct.read ?? tokensOf(request.system + wholePrompt(request)),
        outputTokens: thinks && dice.chance(0.5) ? request.maxOutputTokens : tokensOf(text),
      };
      const usd = error && !text ? 0 : billFor(usage);
      Object.assign(served, { conduct, usd, fault: faulty && fault });

      await sleep(clock, stallMs + dice.between(0, 4) * 500, signal);
      if (text && (streams || error || hangs)) {
        const cut = dice.between(0, text.length);
        onText(text.slice(0, cut));
        if (dice.chance(0.3)) await sleep(clock, dice.between(0, 3000), signal);
        onText(text.slice(cut));
      }
      if (hangs) await sleep(clock, Infinity, signal);
      signal.throwIfAborted();
      served.state = "delivered";
      if (error) throw error;
      const reply = { text, finish, ...(isTurn && { calls }) };
      if (conduct.usage === "absurd") return { ...reply, usage: { inputTokens: -1, outputTokens: Number.NaN } };
      return { ...reply, usage: conduct.usage || (isSilent && !conduct.read) ? undefined : usage };
    } finally {
      if (served.state === "open") served.state = "hung up";
      served.endedAt = this.log.length;
    }
  }
}

function capped(conduct: Conduct, cap: number): Conduct {
  if (tokensOf(conduct.text ?? "") <= cap) return conduct;
  return { ...conduct, worth: "useless", text: conduct.text?.slice(0, cap * charactersPerToken), finish: "length" };
}

export function billFor({ inputTokens, outputTokens }: TokenUsage): number {
  return (inputTokens * price.input + outputTokens * price.output) / 1e6;
}

export function billed(log: readonly Served[]): number {
  return log.reduce((sum, { usd }) => sum + usd, 0);
}
