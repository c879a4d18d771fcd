import { digest } from "enbanc";

export type Kind = "opinion" | "review" | "challenge" | "turn" | "judgment" | "answer";

export interface Speed {
  firstTokenSeconds: number;
  tokensPerSecond: number;
}

/** The assumptions that a simulation rests on. */
export interface World {
  /** Members m1, m2… take these in turn. The chair has the third, and judges j1, j2… the second to fourth. */
  speeds: readonly Speed[];
  /** Each call's time is multiplied by a log-normal draw with this deviation. */
  sigma: number;
  /** The share of calls that send nothing for `stallSeconds`, and then the whole reply. */
  stalling: number;
  stallSeconds: number;
  /** The length of each kind of reply, in characters. */
  sizes: Record<Kind, number>;
  /** Whether the minority gives way in the first round of a debate. */
  agrees: boolean;
  /** How many advocates concede a fault in the first round of a debate, and so rewrite their work. */
  revising: number;
  /** Whether the chair keeps the best answer, and writes only `keptLength` characters. */
  keeps: boolean;
}

export function speeds(firstTokenSeconds: readonly number[], tokensPerSecond: readonly number[]): Speed[] {
  return firstTokenSeconds.map((first, at) => ({
    firstTokenSeconds: first,
    tokensPerSecond: Number(tokensPerSecond[at]),
  }));
}

export const healthy: World = {
  speeds: speeds([1, 2.5, 4, 6, 12], [160, 90, 70, 55, 45]),
  sigma: 0.35,
  stalling: 0,
  stallSeconds: 120,
  sizes: { opinion: 3000, review: 1000, challenge: 1500, turn: 2000, judgment: 2500, answer: 2500 },
  agrees: false,
  revising: 0,
  keeps: false,
};

export const keptLength = 300;

export const stalling: World = { ...healthy, stalling: 0.02 };
export const instant: World = { ...healthy, speeds: speeds([0], [Infinity]) };

export const charactersPerToken = 4;
/** Dollars per million tokens, for every model. */
export const price = { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 };

export function names(prefix: "m" | "j", count: number): string[] {
  return Array.from({ length: count }, (_, at) => `${prefix}${at + 1}`);
}

/** A number in (0, 1), fixed by the seed and the key. */
export function lot(seed: number, key: string): number {
  return (Number.parseInt(digest(`${seed} ${key}`).slice(0, 12), 16) + 0.5) / 2 ** 48;
}

/** A standard normal draw, by the Box-Muller transform. */
export function normal(seed: number, key: string): number {
  return Math.sqrt(-2 * Math.log(lot(seed, `${key} radius`))) * Math.cos(2 * Math.PI * lot(seed, `${key} angle`));
}

export interface Timing {
  waitMs: number;
  msPerCharacter: number;
}

/** One call's timing. Contenders that make the same call under the same seed have the same luck. */
export function timingOf(world: World, seed: number, model: string, call: string): Timing {
  const key = `${model} ${call}`;
  if (lot(seed, `${key} stall`) < world.stalling) return { waitMs: world.stallSeconds * 1000, msPerCharacter: 0 };
  const number = Number(model.slice(1)) - 1;
  const place = model === "chair" ? 2 : model.startsWith("j") ? 1 + (number % 3) : number;
  const { firstTokenSeconds, tokensPerSecond } = world.speeds[place % world.speeds.length] as Speed;
  const luck = 1000 * Math.exp(world.sigma * normal(seed, key));
  return { waitMs: luck * firstTokenSeconds, msPerCharacter: luck / tokensPerSecond / charactersPerToken };
}
