import type { JsonSchema, ModelRequest } from "enbanc";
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

/**
 * A model whose replies have the usual lengths, spread evenly over their fields, and that never agrees. A `restless`
 * one also fills every field that it may leave empty, so that it counters and rewords its position in every round.
 */
export function sizedModel(id: string, restless = false): MockModel {
  const write = ({ schema, phase, round }: ModelRequest): string => {
    const size = sizes[phase] ?? 2500;
    const words = (length: number): string => `${round} `.padEnd(length, "lorem ipsum ");
    if (!schema) return words(size);
    const form = JSON.stringify(build(schema, restless));
    const blanks = form.split('""').length - 1;
    return form.replaceAll('""', `"${words((size - form.length) / blanks)}"`);
  };
  return mockModel(id, write);
}

function build(schema: JsonSchema, restless: boolean, name = "", place = 0): unknown {
  const { type, properties, items, anyOf, minItems = 0, maximum } = schema;
  const isOptional = [type, ...(anyOf ?? []).map((branch) => branch.type)].flat().includes("null");
  if (isOptional && !restless) return null;
  if (anyOf) return build(anyOf[0] as JsonSchema, restless, name, place);
  if (name === "picks") return Object.fromEntries(Object.keys(properties ?? {}).map((label) => [label, label]));
  if (name === "stability") return restless ? 4 : 5;
  if (schema.enum?.includes("disagree")) return "disagree";
  if (schema.enum) return schema.enum[type === "number" || name === "ranking" ? place : 0];
  if (items) {
    const length = Math.max(Number(minItems), restless ? 2 : 0);
    return Array.from({ length: name === "ranking" ? Number(minItems) : length }, (_, at) =>
      build(items, restless, name, at),
    );
  }
  if (!properties) return maximum ?? "";
  return Object.fromEntries(
    Object.entries(properties).map(([key, field], at) => [key, build(field, restless, key, at)]),
  );
}
