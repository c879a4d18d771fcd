import { checkKeys } from "../base/check-keys.ts";
import { SetupError } from "../base/errors.ts";
import { limits } from "../base/limits.ts";
import { checkTools } from "../evidence/tool.ts";
import type { Model } from "../model/model.ts";
import { type Panel, seatsOf } from "../setup/panel.ts";
import { type Seat, sealedSeat } from "../setup/seat.ts";

/** A model, or a model with the terms on which it sits. The seat's id is the model's unless you give one. */
export type SeatSpec = Model | SeatOptions;
/** A model with the terms on which it sits. */
export type SeatOptions = Pick<Seat, "model"> & { [Key in keyof Seat]?: Seat[Key] | undefined };

/** Pools of judges by rank, and optionally how many sit from each. A flat list is the pool `judges`. */
export type BenchSpec =
  | readonly SeatSpec[]
  | {
      sit?: Record<string, number>;
      [pool: string]: SeatSpec | readonly SeatSpec[] | Record<string, number> | undefined;
    };

export interface Roster {
  members: readonly SeatSpec[];
  chair?: SeatSpec;
  pools: Record<string, readonly SeatSpec[]>;
  sit: Record<string, number>;
}

export function toPools(bench: BenchSpec): Pick<Roster, "pools" | "sit"> {
  if (Array.isArray(bench)) return { pools: { judges: [...bench] }, sit: {} };
  if (isModel(bench)) throw new SetupError("A bench is a list of judges, or pools of them: .bench([a, b]).");
  const { sit = {}, ...pools } = bench as { sit?: Record<string, number> } & Record<string, SeatSpec | SeatSpec[]>;
  const named = Object.entries(pools).filter(([, pool]) => pool !== undefined);
  return { pools: Object.fromEntries(named.map(([name, pool]) => [name, [pool].flat()])), sit: { ...sit } };
}

export function resolveOptions(spec: SeatSpec): SeatOptions {
  const options = isModel(spec) ? { model: spec } : spec;
  if (!isModel(options?.model)) throw notAModel(options?.model ?? spec);
  if (options.fallback && !isModel(options.fallback)) throw notAModel(options.fallback);
  checkKeys("A seat", options, ["model", "id", "role", "brief", "weight", "fallback", "tools"]);
  if (options.tools !== undefined) checkTools(options.tools);
  return options;
}

function notAModel(value: unknown): SetupError {
  const need = 'A seat needs a model, such as openai("…") or mockModel("a"), or { model, role, fallback }.';
  if (Array.isArray(value)) return new SetupError(`${need} Spread a list: .members(...models).`);
  if (typeof value !== "string") return new SetupError(need);
  return new SetupError(`${need} To seat a spec, await loadModel(spec) from "enbanc/node".`);
}

function isModel(value: unknown): value is Model {
  return typeof Object(value).generate === "function" && typeof Object(value).id === "string";
}

/** The same roster with every model, fallbacks too, replaced. A model in several seats is mapped once. */
export function mapRoster({ members, chair, pools, sit }: Roster, map: (model: Model) => Model): Roster {
  const mapped = new Map<Model, Model>();
  const once = (model: Model): Model => {
    const given = mapped.get(model) ?? map(model);
    const other = mapped.has(model) ? given : (given?.inPlaceOf?.(model) ?? given);
    if (!isModel(other))
      throw new SetupError(`mapModels gave no model for ${model.id}. Return one, as in ({ id }) => mockModel(id).`);
    mapped.set(model, other);
    return other;
  };
  const swap = (spec: SeatSpec): SeatSpec => {
    const options = resolveOptions(spec);
    return { ...options, model: once(options.model), fallback: options.fallback && once(options.fallback) };
  };
  return { members: members.map(swap), chair: chair && swap(chair), pools: mapPools(pools, swap), sit };
}

function mapPools<To>(pools: Roster["pools"], map: (spec: SeatSpec, pool: string) => To): Record<string, To[]> {
  return Object.fromEntries(Object.entries(pools).map(([name, specs]) => [name, specs.map((spec) => map(spec, name))]));
}

/** Gives every seat an id of its own: a member's is its model's, a judge's has its pool before that, and "#2" follows a repeat. */
export function seat({ members, chair, pools, sit }: Roster): Pick<Panel, "members" | "chair" | "bench"> {
  const count = members.length + (chair ? 1 : 0) + Object.values(pools).flat().length;
  if (members.length === 0)
    throw new SetupError("The council has no members. Call .members(...) with at least one model.");
  if (Math.max(members.length, count - members.length) > limits.seats) {
    throw new SetupError(
      `The limit is ${limits.seats} seats for members, and as many for the chair and bench. This council has ${count}.`,
    );
  }
  const taken = new Set([sealedSeat, "chair"]);
  const place = (spec: SeatSpec, name: (model: Model) => string): Seat => {
    const { id: given, weight = 1, ...options } = resolveOptions(spec);
    if (given !== undefined && taken.has(given))
      throw new SetupError(`The seat id "${given}" is taken. Give each seat its own.`);
    let id = given ?? name(options.model);
    for (let repeat = 2; taken.has(id); repeat++) id = `${name(options.model)}#${repeat}`;
    if (!(weight > 0 && Number.isFinite(weight)))
      throw new SetupError(`The weight of ${id} must be a number over zero.`);
    taken.add(id);
    return { ...options, id, weight };
  };

  const seated = members.map((spec) => place(spec, ({ id }) => id));
  const bench = { pools: mapPools(pools, (spec, pool) => place(spec, ({ id }) => `${pool}:${id}`)), sit };
  taken.delete("chair");
  const panel = { members: seated, chair: chair && place(chair, () => "chair"), bench };
  checkPrices(seatsOf(panel));
  return panel;
}

function checkPrices(seats: readonly Seat[]): void {
  for (const { id, price } of seats.flatMap(({ model, fallback = model }) => [model, fallback])) {
    if (
      price &&
      ![price.input, price.output, price.cacheRead ?? 0, price.cacheWrite ?? 0, price.search ?? 0].every(
        (usd) => usd >= 0 && usd < Infinity,
      )
    ) {
      throw new SetupError(
        `The price of ${id} must be { input, output } in dollars per million tokens, each zero or more.`,
      );
    }
  }
}
