import { SetupError } from "@enbanc/core";
import { messageOf, suggestion } from "@enbanc/core/internal";
import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { parseSpec } from "../models/spec.ts";
import { protocolMistakes } from "./protocol.ts";
import { type Config, isBuilder, isModel, layered } from "./settings.ts";

/** Advice for keys that users often put in the wrong place or under the wrong name. */
const hints: Record<string, string> = {
  ...Object.fromEntries(
    ["depth", "mode", "rounds", "allRounds", "rubric"].map((key) => [key, 'Put it under "options".']),
  ),
  judges: 'Did you mean "bench"?',
  models: 'Did you mean "members"?',
  budget: 'Did you mean "maxUsd"?',
  apiKey: "Keys stay in the environment. For a URL, name the variable in the spec: model@URL#MY_KEY.",
  mcpServers: 'Put it at the top of the file, and name the servers that this council uses in "mcp".',
  type: 'Leave it out: "command" or "url" tells how a server is reached.',
  baseURL: "Write the model as name@URL.",
};

/** An object that names each key that it does not know, with the nearest that it does. */
function strict<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType {
  const known = Object.keys(shape);
  const advice = (key: string): string =>
    `Unknown key "${key}". ${Object.hasOwn(hints, key) ? hints[key] : suggestion(key, known)}`;
  return z.strictObject(shape, {
    error: (issue) => (issue.code === "unrecognized_keys" ? issue.keys.map(advice).join(" ") : undefined),
  });
}

/** Unlike a union, it reports the mistakes of the one form that was meant. */
function either(choose: (value: unknown) => z.ZodType): z.ZodType {
  return z.any().superRefine((value, context) => {
    for (const issue of choose(value).safeParse(value).error?.issues ?? []) context.addIssue({ ...issue });
  });
}

const spec = z.string('Expected a model, such as "openai:gpt-6.2-sol".').superRefine((text, context) => {
  try {
    parseSpec(text);
  } catch (error) {
    context.addIssue(messageOf(error));
  }
});
const count = z.int().positive();
const usd = z.number().nonnegative();
const effort = z.enum(["low", "medium", "high"]).optional();
const model = either((value) => (isModel(value) ? z.any() : spec));

const rates = { input: usd, output: usd, cacheRead: usd.optional(), cacheWrite: usd.optional() };
const serviceTier = z.literal("flex").optional();

const seatOptions = strict({
  model,
  fallback: model.optional(),
  id: z.string().min(1).optional(),
  role: z.string().optional(),
  brief: z.string().optional(),
  weight: z.number().positive().optional(),
  price: strict({
    ...rates,
    search: usd.optional(),
    tiers: z.array(strict({ above: count, ...rates })).optional(),
  }).optional(),
  limits: strict({ contextTokens: count.optional(), outputTokens: count.optional() }).optional(),
  maker: z.string().optional(),
  reasoning: z.boolean().optional(),
  small: z.boolean().optional(),
  effort,
  concurrency: count.optional(),
  race: z.boolean().optional(),
  temperature: z.number().nonnegative().optional(),
  serviceTier,
  headers: z.record(z.string(), z.string()).optional(),
  body: z.record(z.string(), z.unknown()).optional(),
  fetch: z.custom((value) => typeof value === "function", "Expected a function.").optional(),
});
const seat = either((value) => (typeof value === "object" && value && !isModel(value) ? seatOptions : model));
const seats = z.array(seat);
const pools = z
  .object({ sit: z.record(z.string(), z.int().nonnegative()).optional() })
  .catchall(either((value) => (Array.isArray(value) ? seats : seat.optional())));

const settings = {
  protocol: z.string().optional(),
  options: z.record(z.string(), z.unknown()).optional(),
  members: seats.min(1, "Name at least one member, or leave the key out.").optional(),
  local: z.boolean().optional(),
  bench: either((value) => (Array.isArray(value) ? seats : pools)).optional(),
  chair: seat.optional(),
  system: z.string().trim().min(1).optional(),
  web: z.boolean().optional(),
  repo: either((value) =>
    typeof value === "boolean" ? z.any() : z.string("Expected a folder, or true.").min(1),
  ).optional(),
  mcp: z.array(z.string(), 'Expected a list of names from "mcpServers".').optional(),
  memory: z.boolean().optional(),
  maxOutputTokens: count.optional(),
  maxUsd: usd.optional(),
  pricedOnly: z.boolean().optional(),
  timeout: z.number().positive().optional(),
  pace: z.enum(["full", "fast"]).optional(),
  quorum: count.optional(),
  approval: z.enum(["always", "unless-complete"]).optional(),
  effort,
  serviceTier,
  runsDir: z.string().min(1).optional(),
};
export const settingNames = Object.keys(settings);

const texts = z.record(z.string(), z.string()).optional();
const words = z.array(z.string()).optional();
const endpoint = strict({ url: z.string(), headers: texts, only: words });
const program = strict({
  command: z.string().min(1),
  args: words,
  env: texts,
  cwd: z.string().optional(),
  only: words,
});
const mcpServer = either((value) => ("url" in Object(value) ? endpoint : program));

const named = strict(settings);
const config = strict({
  ...settings,
  mcpServers: z.record(z.string(), mcpServer).optional(),
  councils: z
    .record(
      z.string(),
      either((value) => (isBuilder(value) ? z.any() : named)),
    )
    .optional(),
});

/** The value as a config, or an error that names every mistake and where it is. */
export function checkConfig(value: unknown, file: string): Config {
  if (isBuilder(value)) {
    throw new SetupError(`${file} exports a council. Give it a name: export default { councils: { mine: … } }.`);
  }
  const issues = config.safeParse(value).error?.issues ?? mistakesInProtocols(value as Config);
  if (!issues.length) return value as Config;
  const mistakes = issues.map(({ path, message }) => `  ${path.length ? `${toDotPath(path)}: ` : ""}${message}`);
  throw new SetupError([`${file} has ${mistakes.length > 1 ? "mistakes" : "a mistake"}:`, ...mistakes].join("\n"));
}

function mistakesInProtocols({ councils = {}, ...shared }: Config): ReturnType<typeof protocolMistakes> {
  const own = protocolMistakes(shared);
  if (own.length) return own;
  return Object.entries(councils).flatMap(([name, council]) =>
    (isBuilder(council) ? [] : protocolMistakes(layered(shared, council))).map(({ path, message }) => ({
      path: ["councils", name, ...path],
      message,
    })),
  );
}
