import { type Cause, council, definePhase, entriesOf, type Model, type Schema } from "@enbanc/core";
import { messageOf } from "@enbanc/core/internal";

/** How one model did on one small call. */
export interface Examination {
  model: string;
  label: "recommended" | "usable" | "slow" | "failed";
  ms?: number;
  /** Null if it has no known price. */
  usd?: number | null;
  cause?: string;
  cure?: string;
}

const promptMs = 10_000;
const slowMs = 30_000;

const cures: Partial<Record<Cause["kind"], string>> = {
  auth: "Check the key. To send one to a URL, write model@URL#MY_KEY.",
  "not-found": "Check the name against the host's list of models.",
  quota: "Add credit with the vendor, or seat another host.",
  "rate-limit": 'Wait, or set a lower "concurrency" for it in the config file.',
  transient: "Check that the host is up and can be reached from here.",
  timeout: "Try a larger --timeout, or a faster model.",
  invalid: "It could not fill in a form, as ballots need. Seat a stronger model.",
  empty: 'If it thinks before it answers, set "reasoning": true for it in the config file.',
  "cut-off": 'If it thinks before it answers, set "reasoning": true for it in the config file.',
};

const shape = {
  type: "object",
  properties: { sum: { type: "integer" } },
  required: ["sum"],
  additionalProperties: false,
};
const form: Schema<unknown> = {
  "~standard": {
    version: 1,
    vendor: "enbanc",
    validate: (value) =>
      Number.isInteger(Object(value).sum) ? { value } : { issues: [{ message: "Give a whole number as sum." }] },
    jsonSchema: { input: () => shape, output: () => shape },
  },
};

const check = definePhase("check", {}, async (ctx) => {
  const [seat] = ctx.members;
  const outcome = seat && (await ctx.ask(seat, { instructions: "Answer.", schema: form, tokens: 20, effort: "low" }));
  ctx.conclude({ answer: "Checked." });
  return outcome?.ok === false ? outcome.cause : null;
});

/** Asks a model for one small structured reply, through the engine, and labels the result. */
export async function examine(model: Model, timeout: number, signal: AbortSignal): Promise<Examination> {
  const run = council().members(model).phase(check).timeout(timeout).start("What is 17 + 25?", { signal });
  const { phases, usage } = await run.result;
  const attempts = entriesOf(run.record?.entries ?? [], "attempt");
  const facts = { model: model.id, ms: attempts.reduce((sum, { ms }) => sum + ms, 0), usd: usage.usd };
  if (phases.check) {
    const cure = cures[phases.check.kind] ?? "Seat another model.";
    return { ...facts, label: "failed", cause: phases.check.message, cure };
  }
  if (facts.ms > slowMs) {
    const cure = "Seat a faster model, or let the others go on without it: --pace fast.";
    return { ...facts, label: "slow", cause: `A one-line answer took over ${slowMs / 1000} s.`, cure };
  }
  if (attempts.length > 1) {
    const cause = `It needed ${attempts.length} attempts. ${attempts[0]?.cause?.message ?? "Its first reply did not fit the form."}`;
    return { ...facts, label: "usable", cause, cure: 'Give its seat a "fallback" in the config file.' };
  }
  if (facts.ms > promptMs)
    return { ...facts, label: "usable", cause: `A one-line answer took over ${promptMs / 1000} s.` };
  return { ...facts, label: "recommended" };
}

/** The examination of a model that could not even be set up. The error says what to do. */
export function unseatable(spec: string, error: unknown): Examination {
  return { model: spec.replace(/\/\/[^/]*@/, "//").replace(/[?#].*/, ""), label: "failed", cause: messageOf(error) };
}
