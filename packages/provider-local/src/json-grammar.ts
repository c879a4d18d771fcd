import { type JsonSchema, schemaAt } from "@enbanc/provider-kit";
import { integerGrammar, numberGrammar } from "./number-grammar.ts";

/** llama.cpp expands a repetition into rules, and rejects very long ones. Validation enforces a larger bound. */
const mostRepeats = 1000;
const everyType = ["string", "number", "boolean", "null", "array", "object"];
const anything: JsonSchema = {};
const comma = '"," " "?';
const colon = '":" " "?';
const character = String.raw`[^"\\\x00-\x1F] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4})`;

/**
 * A llama.cpp grammar (GBNF) for one line of JSON that fits the schema, with properties in the schema's order and at
 * most one space between tokens. The library's own converter has no optional properties, `anyOf` or numeric bounds.
 * Keywords that a grammar cannot express, such as `pattern`, are left to validation.
 */
export function jsonGrammar(root: JsonSchema): string {
  const rules = new Map([["character", character]]);
  const names = new Map<JsonSchema, string>();

  /** The name is taken before the body is written, so that a schema can refer to itself. */
  function define(body: (name: string) => string): string {
    const name = `r${rules.size}`;
    rules.set(name, "");
    rules.set(name, body(name));
    return name;
  }

  function value(given: unknown): string {
    const schema = typeof given === "object" && given !== null ? (given as JsonSchema) : anything;
    return (
      names.get(schema) ??
      define((name) => {
        names.set(schema, name);
        return alternatives(schema).join(" | ");
      })
    );
  }

  function alternatives(schema: JsonSchema): string[] {
    if (typeof schema.$ref === "string") return [value(schemaAt(root, schema.$ref) ?? anything)];
    if ("const" in schema) return [literal(schema.const)];
    if (schema.enum) return schema.enum.map(literal);
    const options = schema.anyOf ?? schema.oneOf;
    if (options) return options.map(value);
    if (Array.isArray(schema.allOf)) return [value(merged(root, schema.allOf))];
    return [schema.type ?? everyType].flat().map((type) => ofType(type, schema));
  }

  function ofType(type: string, schema: JsonSchema): string {
    if (type === "object") return `"{" ${members(schema)} "}"`;
    if (type === "array") return `"[" ${elements(schema)} "]"`;
    if (type === "string") return `["] character${times(schema.minLength, schema.maxLength)} ["]`;
    if (type === "integer") return integerGrammar(schema);
    if (type === "number") return numberGrammar(schema);
    return type === "boolean" ? '"true" | "false"' : '"null"';
  }

  function members({ properties, required = [], propertyNames, additionalProperties }: JsonSchema): string {
    const keys = { type: "string", ...(propertyNames as JsonSchema | undefined) };
    if (!properties && required.length === 0 && additionalProperties !== false) {
      return list(`${value(keys)} ${colon} ${value(additionalProperties)}`);
    }
    // Built from the last property backwards. `opening` has no member before it, so it starts without a comma.
    let opening = '""';
    let following = '""';
    for (const key of [...new Set([...Object.keys(properties ?? {}), ...required])].reverse()) {
      const member = `${literal(key)} ${colon} ${value(properties?.[key] ?? additionalProperties)}`;
      const optional = !required.includes(key);
      opening = define(() => `${member} ${following}${optional ? ` | ${opening}` : ""}`);
      following = define(() => `(${comma} ${member})${optional ? "?" : ""} ${following}`);
    }
    return opening;
  }

  function elements({ prefixItems, items, minItems, maxItems }: JsonSchema): string {
    const fixed = [prefixItems, items].find(Array.isArray);
    if (!fixed) return list(value(items), minItems, maxItems);
    const rest = prefixItems && items ? ` (${comma} ${value(items)})*` : "";
    return fixed.map(value).join(` ${comma} `) + rest;
  }

  function list(item: string, least: unknown = 0, most: unknown = Infinity): string {
    if (most === 0) return "";
    const more = define(() => `${comma} ${item}`);
    return `(${item} ${more}${times(Number(least) - 1, Number(most) - 1)})${least ? "" : "?"}`;
  }

  rules.set("root", value(root));
  return [...rules].map(([name, body]) => `${name} ::= ${body}\n`).join("");
}

function times(least: unknown = 0, most: unknown = Infinity): string {
  const from = Math.min(Math.max(0, Number(least)), mostRepeats);
  return `{${from},${Number(most) <= mostRepeats ? most : ""}}`;
}

/** JSON text holds no control character, so the only escapes that quoting it again adds are those GBNF shares. */
function literal(value: unknown): string {
  return JSON.stringify(JSON.stringify(value));
}

/** The intersection of schemas. Where two give the same keyword, the later one stands. */
function merged(root: JsonSchema, parts: JsonSchema[]): JsonSchema {
  const schemas = parts.map((part) => (typeof part.$ref === "string" ? (schemaAt(root, part.$ref) ?? anything) : part));
  const properties = schemas.flatMap((schema) => Object.entries(schema.properties ?? {}));
  const required = schemas.flatMap((schema) => schema.required ?? []);
  return Object.assign(
    {},
    ...schemas,
    properties.length > 0 && { properties: Object.fromEntries(properties), required },
  );
}
