import { narrowed } from "../consensus/index.ts";
import type { JsonSchema } from "../model/model.ts";
import { schemaAt } from "../model/schema-at.ts";

/** Folds width, case and surrounding space, so that "Ｂ" and " b " both read as "B". */
function fold(text: string): string {
  return narrowed(text).trim().toLowerCase();
}

/** The one option that a text can only mean. A label may come with the word that its title had: "Panelist B". */
function meant(text: string, options: readonly unknown[]): unknown {
  if (options.includes(text)) return text;
  const spoken = fold(text).replace(/^panelist /, "");
  const matches = options.filter((option) => [fold(text), spoken].includes(fold(String(option))));
  return matches.length === 1 ? matches[0] : text;
}

function allows(schema: JsonSchema, type: string): boolean {
  return (
    [schema.type].flat().includes(type) || (schema.anyOf ?? schema.oneOf ?? []).some((branch) => allows(branch, type))
  );
}

/**
 * Reads a value as it was meant wherever only one meaning is possible: "6" for 6 and back, "Ｂ" for "B", null for an optional
 * field. It never supplies a value, and leaves the rest for validation to reject.
 *
 * @param written The same value with its numbers as they were written, for those that are meant as text.
 */
export function conform(value: unknown, schema: JsonSchema, written?: unknown, root: JsonSchema = schema): unknown {
  if (typeof schema.$ref === "string") {
    const target = schemaAt(root, schema.$ref);
    return target && target !== schema ? conform(value, target, written, root) : value;
  }
  const branches = (schema.anyOf ?? schema.oneOf)?.filter((branch) => branch.type !== "null" && mayBe(value, branch));
  if (branches) return branches.length === 1 && branches[0] ? conform(value, branches[0], written, root) : value;
  if (typeof value === "string") return conformText(value, schema);
  const isText = allows(schema, "string") && !allows(schema, "number") && !allows(schema, "integer");
  if (Number.isFinite(value) && isText) return String(written ?? value);
  const { items, properties, required = [] } = schema;
  if (Array.isArray(value))
    return items ? value.map((item, at) => conform(item, items, Object(written)[at], root)) : value;
  if (typeof value !== "object" || !value || !properties) return value;
  const names = Object.keys(properties);
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => {
      const name = String(meant(key, names));
      const field = names.includes(name) ? properties[name] : undefined;
      if (field && item === null && !required.includes(name) && !allows(field, "null")) return [];
      return [[name, field ? conform(item, field, Object(written)[key], root) : item]];
    }),
  );
}

/** False for a branch of a union whose tag rules the value out. */
function mayBe(value: unknown, { properties = {} }: JsonSchema): boolean {
  return Object.entries(properties).every(
    ([name, field]) => !("const" in field) || Object(value)[name] === field.const,
  );
}

function conformText(text: string, schema: JsonSchema): unknown {
  if (schema.enum) return meant(text, schema.enum);
  if (allows(schema, "string")) return text;
  if (allows(schema, "boolean")) return meant(text, [true, false]);
  const isNumeric = (allows(schema, "number") || allows(schema, "integer")) && /^-?\d+(\.\d+)?$/.test(fold(text));
  return isNumeric ? Number(fold(text)) : text;
}
