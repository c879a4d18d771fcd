import { resolve } from "node:path";
import { type AnyCouncil, type Budget, dollars, SetupError, type TaskInput } from "@enbanc/core";
import { seatsOf } from "@enbanc/core/host";
import type { LoadOptions } from "../models/load-model.ts";
import { rosterFromKeys } from "../models/roster.ts";
import { suggestion } from "../nearest.ts";
import { type FileStore, fileStore } from "../store/file-store.ts";
import type { LoadedConfig } from "./load-config.ts";
import { presetFor, type Unseated } from "./protocol.ts";
import { Seats } from "./seats.ts";
import { type CouncilSettings, defined, isBuilder, layered } from "./settings.ts";

export interface SetUpOptions<Input = TaskInput> extends LoadOptions {
  /** The settings are laid over this. */
  config?: LoadedConfig;
  /** The name of one of the config's councils. */
  council?: string;
  /** Lets a protocol that reads its depth from the question draw the right number of seats from the keys. */
  question?: string;
  /** A builder to seat, in place of the protocol that the settings name. */
  preset?: Unseated<Input>;
  /** What a relative `runsDir` starts from. */
  cwd?: string;
}

/** What a journal keeps, as its `meta`, so that `setUpAgain` can rebuild the council. It holds no key. */
export interface SetupMeta {
  setup: { settings: CouncilSettings; council?: string; config?: string; optionsInConfig?: boolean };
}

/** A council that is ready to run, with its store and budget set. */
export interface Setup<Input = TaskInput> {
  council: AnyCouncil<Input>;
  store: FileStore;
  /** All the layers together. */
  settings: CouncilSettings;
  budget: Budget;
  /** Pass it to `run` or `start`, so that the run can be resumed from its journal alone. */
  meta: SetupMeta;
  /** What the user should know before anything is sent. */
  notes: string[];
}

const defaultCap = 5;

/** The store that settings name. */
export function storeFor({ runsDir = ".enbanc/runs" }: CouncilSettings, cwd = "."): FileStore {
  return fileStore(resolve(cwd, runsDir));
}

/**
 * Turns settings into a council. Mistakes are a `SetupError`, before any model is called.
 *
 * @example
 * const { council, meta } = await setUp({ maxUsd: 1 }, { config: await loadConfig(), council: "release" });
 * const verdict = await council.run("Ship it?", { meta });
 */
export function setUp<Input = TaskInput>(
  given: CouncilSettings = {},
  options: SetUpOptions<Input> = {},
): Promise<Setup<Input>> {
  return seatCouncil(given, options, new Seats(options));
}

export async function seatCouncil<Input>(
  given: CouncilSettings,
  options: SetUpOptions<Input>,
  seats: Seats,
): Promise<Setup<Input>> {
  const { councils: _, file, ...shared } = options.config ?? {};
  const named = namedCouncil(options);
  const notes: string[] = [];
  let settings: CouncilSettings;
  let base: AnyCouncil<Input>;
  let ownBudget: Budget = {};
  if (isBuilder(named)) {
    if (given.protocol || Object.keys(defined(given.options ?? {})).length) {
      throw new SetupError(`The council "${options.council}" is built in code, so its protocol and options are fixed.`);
    }
    ownBudget = named.prepare("What is the budget?").budget;
    const { runsDir, maxUsd, pricedOnly } = shared;
    settings = await withLocal(layered({ runsDir }, ownBudget.usd === undefined ? { maxUsd, pricedOnly } : {}, given));
    base = named as unknown as AnyCouncil<Input>;
  } else {
    settings = await withLocal(layered(shared, named, given));
    const preset = options.preset ?? (presetFor(settings, options.question) as Unseated<Input>);
    if (!settings.members) settings = withRoster(settings, preset, notes);
    base = preset.council;
  }

  const { members, chair, bench } = await seats.load(settings);
  const { maxUsd, pricedOnly, timeout, pace, quorum, effort } = settings;
  const usd = maxUsd ?? ownBudget.usd;
  const budget = { usd: usd ?? defaultCap, pricedOnly: usd === undefined || (pricedOnly ?? ownBudget.pricedOnly) };
  const store = storeFor(settings, options.cwd);
  let council = base.store(store).budget(budget);
  if (members) council = council.members(...members);
  if (chair) council = council.chair(chair);
  if (bench) council = council.bench(bench);
  if (timeout !== undefined) council = council.timeout(timeout);
  if (quorum !== undefined) council = council.quorum(quorum);
  if (pace) council = council.pace(pace);
  if (effort) council = council.effort(effort);

  const models = seatsOf(council.plan).flatMap(({ model, fallback = model }) => [model, fallback]);
  const unpriced = [...new Set(models.flatMap(({ id, price }) => (price ? [] : [id])))].join(", ");
  if (unpriced && !budget.pricedOnly) {
    throw new SetupError(
      `A cap of ${dollars(budget.usd)} cannot cover models with no known price: ${unpriced}. ` +
        'Give each a "price" in the config file, or add --priced-only to cap only the others.',
    );
  }
  if (unpriced)
    notes.push(`The ${dollars(budget.usd)} cap covers only priced seats. No price is known for ${unpriced}.`);

  const optionsInConfig = holdsCode(settings.options) || undefined;
  const written = {
    ...settings,
    ...(await seats.written(settings)),
    options: optionsInConfig ? given.options : settings.options,
    runsDir: undefined,
  };
  const meta = { setup: { settings: written, council: options.council, config: file, optionsInConfig } };
  return { council, store, settings, budget, meta, notes: [...notes, ...seats.notes] };
}

function namedCouncil({ config, council }: SetUpOptions<never>): CouncilSettings | AnyCouncil {
  const { councils = {} } = config ?? {};
  if (council === undefined) return {};
  const names = Object.keys(councils);
  if (names.includes(council)) return councils[council] ?? {};
  const advice = names.length ? suggestion(council, names) : 'Name it under "councils" in the config file.';
  throw new SetupError(`There is no council "${council}". ${advice}`);
}

async function withLocal({ local, ...settings }: CouncilSettings): Promise<CouncilSettings> {
  if (!local) return settings;
  const { localModelNames } = await import("@enbanc/provider-local");
  return { ...settings, members: [...localModelNames.map((name) => `local:${name}`), ...(settings.members ?? [])] };
}

/** Judges come from the keys only here, so a user who names the members never has a question sent to another vendor. */
function withRoster(settings: CouncilSettings, wanted: Unseated<never>, notes: string[]): CouncilSettings {
  const { members, judges, variables } = rosterFromKeys();
  if (!members.length) {
    throw new SetupError(
      [
        "No models are seated. Do one of these:",
        "  set a vendor's key, such as OPENAI_API_KEY, ANTHROPIC_API_KEY, GEMINI_API_KEY or OPENROUTER_API_KEY",
        "  add --local, to run three small models on this machine (a 3.2 GB download)",
        "  name models with --member, such as --member ollama:qwen3:8b or --member qwen3@http://127.0.0.1:8080/v1",
      ].join("\n"),
    );
  }
  notes.push(`Seated from ${variables.join(", ")}.`);
  const bench = settings.bench ?? (wanted.judges ? judges.slice(0, wanted.judges) : undefined);
  return { ...settings, members: members.slice(0, wanted.members), bench };
}

function holdsCode(value: unknown): boolean {
  return typeof value === "function" || (typeof value === "object" && Object.values(value ?? {}).some(holdsCode));
}
