import { SetupError } from "@enbanc/core";
import { nearest, suggestion } from "@enbanc/core/internal";
import { type HostName, hosts, modelFacts } from "@enbanc/provider-kit";

/** A model spec, taken apart. */
export type Spec =
  | { kind: "hosted"; host: HostName; model: string }
  | { kind: "local" | "cli"; model: string }
  | { kind: "url"; model: string; url: URL; keyVariable?: string };

const hostNames = Object.keys(hosts) as HostName[];
const prefixes = [...hostNames, "local", "cli"];
const otherNames: Record<string, HostName> = { claude: "anthropic", gemini: "google", grok: "xai", gpt: "openai" };

const forms = "Write host:model, such as openai:gpt-6.2-sol, or model@URL, such as qwen3@http://127.0.0.1:8080/v1.";

const defaultsOf = (host: HostName): string[] => [...new Set([...hosts[host].advocates, ...hosts[host].judges])];

/** Reads `host:model`, `model@URL`, `model@URL#KEY_VARIABLE`, `local:NAME-or-PATH` or `cli:AGENT`. */
export function parseSpec(spec: string): Spec {
  const text = spec.trim();
  const at = text.search(/@[a-z]+:\/\//i);
  if (at >= 0) return atURL(text.slice(0, at), text.slice(at + 1));

  const [, prefix = "", model = ""] = text.match(/^([^:@]*):(.*)$/s) ?? [];
  const host = prefix.toLowerCase();
  if (!prefixes.includes(host)) throw new SetupError(diagnosis(text, host));
  if (!model.trim()) {
    const example = defaultsOf(host in hosts ? (host as HostName) : "ollama")[0];
    throw new SetupError(`"${text}" names no model. Write ${host}:${example ?? "NAME"}.`);
  }
  if (host === "local" || host === "cli") return { kind: host, model: model.trim() };
  if (/,/.test(model)) throw new SetupError(`"${text}" holds several models. Give each on its own.`);
  return { kind: "hosted", host: host as HostName, model: model.trim() };
}

function atURL(model: string, address: string): Spec {
  if (!model) throw new SetupError(`The model's name is missing before the "@". ${forms}`);
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new SetupError(`The address of "${model}" must be an http or https URL, such as http://127.0.0.1:8080/v1.`);
  }
  const keyVariable = url.hash.slice(1) || undefined;
  url.hash = "";
  // What follows the "#" is not repeated, since it may be a key pasted by mistake.
  if (keyVariable && !/^[A-Z_][A-Z0-9_]*$/.test(keyVariable)) {
    throw new SetupError(
      `After the "#" of "${model}", give the name of the variable that holds its key, such as #MY_KEY.`,
    );
  }
  return { kind: "url", model, url, keyVariable };
}

/** Whatever may hold a password is left out of the message. */
function diagnosis(text: string, host: string): string {
  if (/^https?$/.test(host)) return `A URL needs a model's name before it. ${forms}`;
  if (text.includes("@")) return `The address of "${text.split("@")[0]}" must start with http:// or https://.`;
  if (Object.hasOwn(otherNames, host)) return `There is no host "${host}". Did you mean "${otherNames[host]}"?`;
  if (host) return `There is no host "${host}", in "${text}". ${suggestion(host, prefixes)}`;
  const [first = "", ...rest] = text.split("/");
  const homes = hostNames.flatMap((name) => {
    const model = modelFacts(name, text) ? text : nearest(text, defaultsOf(name));
    return model ? [`${name}:${model}`] : [];
  });
  const meant = prefixes.includes(first) && rest.length ? `${first}:${rest.join("/")}` : homes[0];
  const advice = /\.gguf$/i.test(text) ? `local:${text}` : meant;
  return `"${text}" names no host. ${advice ? `Did you mean "${advice}"?` : forms}`;
}

/** A warning for a model that the table does not list but nearly does. It may be new, so it is still tried. */
export function misspellingWarning(spec: Spec): string | undefined {
  if (spec.kind !== "hosted" || modelFacts(spec.host, spec.model)) return undefined;
  const meant = nearest(spec.model, defaultsOf(spec.host));
  return meant && `${spec.host}:${spec.model} is not in the model table. Did you mean "${spec.host}:${meant}"?`;
}

/** Whether a spec holds what must not be written down: a password, or a query that is more than an API version. */
export function holdsSecret(spec: Spec): boolean {
  if (spec.kind !== "url") return false;
  const { username, password, searchParams } = spec.url;
  return Boolean(username || password) || [...searchParams.keys()].some((name) => !/version/i.test(name));
}
