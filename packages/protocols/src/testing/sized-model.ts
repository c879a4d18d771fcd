import type { JsonSchema } from "enbanc";
import { type MockModel, mockModel } from "enbanc/mock";

/** The usual length of each phase's reply, in characters. Any other is a judgment or a final answer. */
const sizes: Record<string, number> = {
  opinions: 3000,
  challenges: 1500,
  critique: 1500,
  review: 1000,
  debate: 2000,
  court: 2000,
};

interface Habits {
  /** It fills every field that it may leave empty, so that it counters and rewords its position in every round. */
  restless?: boolean;
  /** It concedes its first challenges, and so rewrites its answer once. */
  revises?: boolean;
}

/** The length of each field that follows a deliverable, which takes the rest of the reply. */
const fieldSize = 120;

/** A model that never agrees, and whose replies have the usual lengths. A form's is spread evenly over its fields. */
export function sizedModel(id: string, { restless, revises }: Habits = {}): MockModel {
  return mockModel(id, ({ schema, form, phase, round, step }) => {
    const size = sizes[step === "rewrite" ? "opinions" : phase] ?? 2500;
    const words = (length: number): string => `${id} ${round} `.padEnd(length, "lorem ipsum ");
    const shape = form?.schema ?? schema;
    if (!shape) return words(size);
    const blank = JSON.stringify(build(shape, { restless, revises: revises && round === 1 }));
    const blanks = blank.split('""').length - 1;
    const filled = blank.replaceAll('""', `"${words(form?.plain ? fieldSize : (size - blank.length) / blanks)}"`);
    return {
      ...JSON.parse(filled.replace('"own":"own"', `"own":"${id}"`)),
      ...(form?.plain && { [form.plain]: words(size - filled.length + fieldSize) }),
    };
  });
}

function build(schema: JsonSchema, habits: Habits, name = "", place = 0): unknown {
  const { type, properties, items, anyOf, minItems = 0, maximum } = schema;
  const { restless, revises } = habits;
  const each = (value: (label: string) => unknown): unknown =>
    Object.fromEntries(Object.keys(properties ?? {}).map((label) => [label, value(label)]));
  if (name === "finalAnswers") return each((label) => label);
  if (name === "sameAs") return each(() => null);
  if (name === "adopts") return schema.enum?.find((label) => label !== "none");
  if (name === "weakest") return each(() => "");
  if (name === "stability") return restless ? 4 : 5;
  if (name === "outcome") return revises ? "concede" : "defend";
  const isOptional = [type, ...(anyOf ?? []).map((branch) => branch.type)].flat().includes("null");
  if (isOptional && !restless) return null;
  if (anyOf) return build(anyOf[0] as JsonSchema, habits, name, place);
  if (schema.enum?.includes("disagree")) return "disagree";
  if (schema.enum) return schema.enum[type === "number" || name === "ranking" ? place : 0];
  if (items) {
    const length = Math.max(Number(minItems), restless ? 2 : 0);
    return Array.from({ length: name === "ranking" ? Number(minItems) : length }, (_, at) =>
      build(items, habits, name, at),
    );
  }
  if (!properties) return maximum ?? "";
  return Object.fromEntries(Object.entries(properties).map(([key, field], at) => [key, build(field, habits, key, at)]));
}
