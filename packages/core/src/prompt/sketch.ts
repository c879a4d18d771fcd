import type { JsonSchema } from "../model/model.ts";

const plainKeywords = new Set([
  "type",
  "description",
  "properties",
  "required",
  "additionalProperties",
  "items",
  "enum",
  "anyOf",
  "$schema",
]);

/**
 * A schema as a model reads it best: the shape of the JSON, with descriptions as comments. It takes about half the
 * tokens of the schema itself. Keywords with no short form, such as bounds, follow their value as they are.
 */
export function sketch(schema: JsonSchema, indent = ""): string {
  const rest = Object.entries(schema).filter(
    ([keyword, value]) => !plainKeywords.has(keyword) && !goesWithoutSaying(keyword, value),
  );
  return shape(schema, indent) + (rest.length ? ` ${JSON.stringify(Object.fromEntries(rest))}` : "");
}

/** The bounds that zod puts on every integer, and that a text is not empty. */
function goesWithoutSaying(keyword: string, value: unknown): boolean {
  return Math.abs(Number(value)) === Number.MAX_SAFE_INTEGER || (keyword === "minLength" && value === 1);
}

function shape(
  { type, properties, required = [], items, enum: options, anyOf, additionalProperties }: JsonSchema,
  indent: string,
): string {
  if (options) return options.map((option) => JSON.stringify(option)).join(" | ");
  if (anyOf) return anyOf.map((branch) => sketch(branch, indent)).join(" | ");
  if (items) return `[${sketch(items, indent)}, …]`;
  if (!properties) {
    const isMap = additionalProperties && typeof additionalProperties === "object";
    return isMap
      ? `{ any key: ${sketch(additionalProperties as JsonSchema, indent)} }`
      : [type ?? "any"].flat().join(" | ");
  }
  const fields = Object.entries(properties).map(([name, field], index, all) => {
    const notes = [required.includes(name) ? "" : "Optional.", field.description].filter(Boolean).join(" ");
    const comma = index < all.length - 1 ? "," : "";
    return `${indent} ${JSON.stringify(name)}: ${sketch(field, `${indent} `)}${comma}${notes && ` // ${notes}`}`;
  });
  return `{\n${fields.join("\n")}\n${indent}}`;
}
