import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { messageOf, SetupError } from "../base/errors.ts";
import type { JsonSchema } from "../model/model.ts";

/** A zod schema, or any other Standard Schema that can export JSON Schema. */
export type Schema<Output = unknown> = StandardSchemaV1<unknown, Output> & StandardJSONSchemaV1<unknown, Output>;

const exported = new WeakMap<Schema, JsonSchema>();

/** What a model must write to satisfy a schema. */
export function jsonSchemaOf(schema: Schema): JsonSchema {
  let json = exported.get(schema);
  if (json) return json;
  if (!schema?.["~standard"]?.jsonSchema) {
    throw new SetupError("Expected a zod 4 schema, or another Standard Schema that exports JSON Schema.");
  }
  try {
    const { $schema: _, ...rest } = schema["~standard"].jsonSchema.input({ target: "draft-2020-12" });
    json = rest;
  } catch (error) {
    throw new SetupError(`A model cannot be asked for this schema: ${messageOf(error)}.`, { cause: error });
  }
  exported.set(schema, json);
  return json;
}

/** An object of fields, like `z.object`, whose schemas may come from different libraries. */
export function objectOf<Fields extends Record<string, Schema>>(
  fields: Fields,
): Schema<{ [Name in keyof Fields]: StandardSchemaV1.InferOutput<Fields[Name]> }> {
  const entries = Object.entries(fields);
  const json: JsonSchema = {
    type: "object",
    properties: Object.fromEntries(entries.map(([name, field]) => [name, nested(jsonSchemaOf(field), name)])),
    required: Object.keys(fields),
  };
  const validate = async (input: unknown): Promise<StandardSchemaV1.Result<never>> => {
    const value: Record<string, unknown> = {};
    for (const [name, field] of entries) {
      const result = await field["~standard"].validate(Object(input)[name]);
      if (result.issues)
        return { issues: result.issues.map(({ message, path = [] }) => ({ message, path: [name, ...path] })) };
      value[name] = result.value;
    }
    return { value: value as never };
  };
  return standardSchema(json, validate);
}

/** The same schema, which also rejects a value when `problemWith` names a problem. */
export function refined<Output>(
  schema: Schema<Output>,
  problemWith: (value: Output) => string | undefined,
): Schema<Output> {
  return standardSchema(jsonSchemaOf(schema), async (input) => {
    const result = await schema["~standard"].validate(input);
    const message = result.issues ? undefined : problemWith(result.value);
    return message ? { issues: [{ message }] } : result;
  });
}

export function standardSchema<Output>(
  json: JsonSchema,
  validate: StandardSchemaV1.Props<unknown, Output>["validate"],
): Schema<Output> {
  return {
    "~standard": { version: 1, vendor: "enbanc", validate, jsonSchema: { input: () => json, output: () => json } },
  };
}

/** Points a schema's references at its new place in a parent. */
function nested(json: JsonSchema, name: string): JsonSchema {
  return JSON.parse(JSON.stringify(json).replaceAll('"$ref":"#', `"$ref":"#/properties/${name}`));
}
