import { type JsonSchema, schemaAt } from "@enbanc/provider-kit";

/** Some of a reply's fields, by name. A field is found at any depth. */
export type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const longestFiller = 200;

const formats: Record<string, string> = {
  email: "mock@example.com",
  uri: "https://example.com/",
  uuid: "00000000-0000-4000-8000-000000000000",
  date: "2000-01-01",
  "date-time": "2000-01-01T00:00:00Z",
};

/**
 * A value that fits the schema: the given fields where their names occur, and the blandest value everywhere else. That
 * is `text` for a string, the option that `text` names or else the first, and no more list items than there must be.
 */
export function fill(root: JsonSchema, fields: Fields, text: string): unknown {
  const build = (schema: JsonSchema, given: unknown, inherited: Fields): unknown => {
    const { type, properties, items, anyOf = schema.oneOf } = schema;
    if (given !== undefined && !isFields(given) && !(Array.isArray(given) && (items || anyOf))) return given;
    if (typeof schema.$ref === "string") return build(schemaAt(root, schema.$ref) ?? {}, given, inherited);
    if (anyOf) return build(anyOf.find((branch) => suits(branch, given)) ?? (anyOf[0] as JsonSchema), given, inherited);
    if (items && Array.isArray(given)) return given.map((item) => build(items, item, {}));
    if (!properties) return given ?? (type === "array" ? list(schema) : scalar(schema, text));

    const unplaced = Object.fromEntries(Object.entries(inherited).filter(([name]) => !(name in properties)));
    const own: Fields = { ...inherited, ...given };
    const names = Object.keys(properties).filter((name) => name in own || schema.required?.includes(name));
    return Object.fromEntries(names.map((name) => [name, build(properties[name] as JsonSchema, own[name], unplaced)]));
  };
  const list = ({ items = {}, minItems = 0, prefixItems }: JsonSchema): unknown[] =>
    Array.isArray(prefixItems)
      ? prefixItems.map((item) => build(item, undefined, {}))
      : Array.from({ length: Number(minItems) }, (_, index) => items.enum?.[index] ?? build(items, undefined, {}));
  return build(root, undefined, fields);
}

/** Whether a branch of a union can hold what was given. Given nothing, an object that may be null is null. */
function suits({ type, properties = {} }: JsonSchema, given: unknown): boolean {
  if (given === undefined) return type === "null";
  const tagsMatch = Object.entries(properties).every(
    ([name, field]) => !("const" in field && name in Object(given)) || Object(given)[name] === field.const,
  );
  return type === (Array.isArray(given) ? "array" : "object") && tagsMatch;
}

function scalar(schema: JsonSchema, text: string): unknown {
  if ("const" in schema) return schema.const;
  if ([schema.type].flat().includes("null")) return null;
  if (schema.enum)
    return schema.enum.find((option) => String(option).toLowerCase() === text.toLowerCase()) ?? schema.enum[0];
  const {
    minimum,
    exclusiveMinimum = -1,
    maximum,
    exclusiveMaximum = 1,
    minLength = 0,
    maxLength,
  } = schema as Record<string, number>;
  switch ([schema.type].flat()[0]) {
    case "boolean":
      return true;
    case "object":
      return {};
    case "integer":
    case "number": {
      // The top of a scale, such as a confidence. With no top, the number nearest zero.
      if (maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER) return maximum;
      const least = Math.max(0, minimum ?? 0, exclusiveMinimum + 1);
      return "exclusiveMaximum" in schema && least >= exclusiveMaximum
        ? ((minimum ?? exclusiveMinimum) + exclusiveMaximum) / 2
        : least;
    }
    default:
      return formats[String(schema.format)] ?? text.slice(0, longestFiller).padEnd(minLength, ".").slice(0, maxLength);
  }
}
