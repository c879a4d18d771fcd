import { type AnyCouncil, SetupError, type TaskInput } from "@enbanc/core";
import { suggestion } from "@enbanc/core/internal";
import { defaultPreset } from "@enbanc/protocols/internal";
import { withoutUndefined } from "@enbanc/provider-kit";
import { rosterFromKeys } from "../models/roster.ts";
import type { LoadedConfig } from "./load-config.ts";
import { presetFor, type Unseated } from "./protocol.ts";
import { type CouncilSettings, isBuilder, layered } from "./settings.ts";

export interface DraftOptions<Input = TaskInput> {
  /** The config that the settings override. */
  config?: LoadedConfig;
  /** The name of one of the config's councils. */
  council?: string;
  /** Lets a protocol that reads its depth from the question draw the right number of seats from the keys. */
  question?: string;
  /** A builder to seat, in place of the protocol that the settings name. */
  preset?: Unseated<Input>;
}

/** A builder, and the settings to apply to it. No model has been loaded yet. */
interface Draft<Input> extends Pick<Unseated<Input>, "facts"> {
  base: AnyCouncil<Input>;
  settings: CouncilSettings;
  built?: boolean;
  notes?: string[];
}

/** Merges the settings with the config, chooses the builder, and fills empty seats from the keys. */
export async function draftOf<Input>(given: CouncilSettings, options: DraftOptions<Input>): Promise<Draft<Input>> {
  const { councils: _councils, file: _file, mcpServers: _servers, ...shared } = options.config ?? {};
  const named = namedCouncil(options);
  if (isBuilder(named)) {
    checkChanges(named, given, `The council "${options.council}" is built in code`);
    const { usd, pricedOnly } = named.caps;
    const cap =
      usd === undefined ? { maxUsd: shared.maxUsd, pricedOnly: shared.pricedOnly } : { maxUsd: usd, pricedOnly };
    const settings = await withLocal(layered({ runsDir: shared.runsDir, ...cap }, given));
    return { base: named as unknown as AnyCouncil<Input>, settings, built: true };
  }

  const settings = await withLocal(layered(shared, named, given));
  const preset = options.preset ?? (presetFor(settings, options.question) as Unseated<Input>);
  const { council: base, facts, seats = { chair: true, bench: preset.judges ? "expected" : "none" } } = preset;
  const { protocol = defaultPreset.name } = settings;
  if (given.bench && !preset.judges) {
    const which = facts?.depth ? `a ${protocol} of depth ${facts.depth}` : `the protocol ${protocol}`;
    throw new SetupError(
      `No judge sits in ${which}. Leave the judges out, or choose a protocol and depth with a bench.`,
    );
  }
  if (given.chair && !seats.chair) throw new SetupError(`The protocol ${protocol} has no chair. Leave it out.`);
  // A bench that this question does not need is kept, since a follow-up may need it.
  if (seats.bench === "none") delete settings.bench;
  if (!settings.members) return { base, facts, ...seatedFromKeys(settings, preset) };
  const lacksJudges = preset.judges > 0 && !settings.bench && seats.bench === "expected";
  return {
    base,
    facts,
    settings,
    notes: lacksJudges ? ["No judge is named, so the models above judge, in fresh seats."] : [],
  };
}

export function namedCouncil({ config, council }: DraftOptions<never>): CouncilSettings | AnyCouncil {
  const { councils = {} } = config ?? {};
  if (council === undefined) return {};
  const names = Object.keys(councils);
  if (names.includes(council)) return councils[council] ?? {};
  const advice = names.length ? suggestion(council, names) : 'Name it under "councils" in the config file.';
  throw new SetupError(`There is no council "${council}". ${advice}`);
}

function checkChanges(builder: AnyCouncil, given: CouncilSettings, reason: string): void {
  if (given.protocol || Object.keys(withoutUndefined(given.options ?? {})).length) {
    throw new SetupError(`${reason}, so its protocol and options are fixed.`);
  }
  if (!given.local) return;
  const { chair, bench } = builder.plan;
  if ((chair && !given.chair) || (Object.keys(bench.pools).length && !given.bench)) {
    throw new SetupError(`${reason}, with a chair or judges that local members would not replace. Name those too.`);
  }
}

/** The settings with `local` spelled out as members. */
export async function withLocal({ local, ...settings }: CouncilSettings): Promise<CouncilSettings> {
  if (!local) return settings;
  const { localModelNames } = await import("@enbanc/provider-local");
  const specs = localModelNames.map((name) => `local:${name}`);
  return { ...settings, members: [...specs, ...(settings.members ?? [])] };
}

/** Judges come from the keys only here, so a user who names the members never has a question sent to another vendor. */
function seatedFromKeys(settings: CouncilSettings, wanted: Unseated<never>): Pick<Draft<never>, "settings" | "notes"> {
  const roster = rosterFromKeys();
  if (!roster.members.length) {
    throw new SetupError(
      [
        "No models are seated. Do one of these:",
        "  run enbanc init, to seat the agent programs, Ollama or LM Studio that this machine has",
        "  set a vendor's key, such as OPENAI_API_KEY, ANTHROPIC_API_KEY, GEMINI_API_KEY or OPENROUTER_API_KEY",
        "  add --local, to run three small models on this machine (a download of 4 GB or more)",
        "  name models with --member, such as --member ollama:qwen3:8b or --member qwen3@http://127.0.0.1:8080/v1",
      ].join("\n"),
    );
  }
  const members = roster.members.slice(0, wanted.members);
  const judges = roster.judges.slice(0, wanted.judges);
  const outsider = [...roster.judges, ...roster.members].find((spec) => ![...members, ...judges].includes(spec));
  const pools = wanted.freshEyes && outsider ? { judges, freshEyes: outsider } : judges;
  return {
    settings: { ...settings, members, bench: settings.bench ?? (judges.length ? pools : undefined) },
    notes: [`Seated from ${roster.variables.join(", ")}.`],
  };
}
