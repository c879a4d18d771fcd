import { type AnyCouncil, SetupError } from "@enbanc/core";
import { suggestion } from "@enbanc/core/internal";
import { type Preset, presets, synodModeOf, tribunalIntent } from "@enbanc/protocols";
import { z } from "zod";
import type { CouncilSettings } from "./settings.ts";

/** A builder with no seats yet, and how many a roster made from keys should give it. */
export interface Unseated<Input> {
  council: AnyCouncil<Input>;
  members: number;
  /** With none, a bench in the config file is left out. */
  judges: number;
  /** Whether it wants one more model, which takes no part. */
  freshEyes?: boolean;
  /** What the protocol made of the question and its options, such as the depth. */
  facts?: Record<string, string | number>;
}

/** The protocols that settings may name. */
export const protocolNames: readonly string[] = Object.keys(presets);

const table: Record<string, Preset> = presets;

const decideInCode =
  'A decision needs the schema of its answer, so it is made in code. Put decide(schema).members(...) under "councils" in enbanc.config.ts, and pick it with --council NAME. To measure one on labelled cases, run "enbanc eval".';

/** Settings as their protocol's options: an advisory's `mode` is its set of roles. */
function optionsOf({ protocol, options = {} }: CouncilSettings): Record<string, unknown> {
  const { mode, ...rest } = options;
  return protocol === "advisory" && mode !== undefined ? { ...rest, roles: mode } : options;
}

/** What is wrong with a protocol's name or its options, each with the path of the setting at fault. */
export function protocolMistakes(settings: CouncilSettings): { path: PropertyKey[]; message: string }[] {
  const { protocol = "council" } = settings;
  const preset = protocolNames.includes(protocol) ? table[protocol] : undefined;
  if (protocol === "decide") return [{ path: ["protocol"], message: decideInCode }];
  if (!preset) {
    return [
      { path: ["protocol"], message: `There is no protocol "${protocol}". ${suggestion(protocol, protocolNames)}` },
    ];
  }
  const { error } = preset.options.safeParse(optionsOf(settings), { reportInput: true });
  return (error?.issues ?? []).flatMap((issue) => {
    const path = ["options", ...issue.path];
    if (issue.code === "unrecognized_keys" && !issue.path.length) {
      return issue.keys.map((key) => ({
        path,
        message: unknownOption(protocol, key, Object.keys(preset.options.shape)),
      }));
    }
    if (issue.code === "invalid_value" && typeof issue.input === "string") {
      return [{ path, message: `It cannot be "${issue.input}". ${suggestion(issue.input, issue.values.map(String))}` }];
    }
    const isCode = typeof issue.input === "function";
    return [
      {
        path,
        message: isCode ? 'Options are JSON. To pass a function, put a builder under "councils".' : issue.message,
      },
    ];
  });
}

function unknownOption(protocol: string, key: string, known: readonly string[]): string {
  const takers = protocolNames.filter((name) => {
    const [own = key] = Object.keys(optionsOf({ protocol: name, options: { [key]: true } }));
    return Object.hasOwn(table[name]?.options.shape ?? {}, own);
  });
  if (takers.length) return `"${key}" does not apply to the protocol ${protocol}, only to ${takers.join(" and ")}.`;
  return `The protocol ${protocol} has no option "${key}". ${known.length ? suggestion(key, known) : "It takes none."}`;
}

/** The preset that settings name, with their options, for a question. */
export function presetFor(settings: CouncilSettings, question = ""): Unseated<never> {
  const mistakes = protocolMistakes(settings).map(({ path: [, ...path], message }) =>
    path.length ? `${z.core.toDotPath(path)}: ${message}` : message,
  );
  if (mistakes.length) throw new SetupError(mistakes.join("\n"));
  const { protocol = "council" } = settings;
  const preset = table[protocol] as Preset;
  const options = optionsOf(settings);
  return {
    council: preset.create(options),
    ...preset.wants(question, options),
    facts: factsOf(protocol, options, question),
  };
}

function factsOf(protocol: string, options: Record<string, unknown>, question: string): Unseated<never>["facts"] {
  if (protocol === "synod") return { mode: String(options.mode ?? synodModeOf(question)) };
  if (protocol === "roundtable") return { depth: String(options.depth ?? "full").toLowerCase() };
  if (protocol !== "tribunal") return {};
  const { type, depth, inferred, terms } = tribunalIntent(question, options);
  return { type, depth: inferred ? `${depth} (from the wording)` : depth, rounds: terms.rounds };
}
