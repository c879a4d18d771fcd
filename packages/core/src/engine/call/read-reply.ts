import type { Exhibit } from "../../model/model.ts";
import { type Reading, readObject } from "../../reply/read-object.ts";
import { jsonSchemaOf, objectOf, type Schema } from "../../reply/schema.ts";
import type { Query } from "./query.ts";

/** Hosts take only objects, so any other schema travels as the field `value`. */
export function replyShape(schema: Schema): Schema {
  return jsonSchemaOf(schema).type === "object" ? schema : objectOf({ value: schema });
}

/** The value that a reply gives its query, or what is wrong with it. */
export async function readReply<Value>(
  text: string,
  { schema, prose }: Query<Value>,
  shape: Schema | undefined,
  sources: readonly Exhibit[],
): Promise<Reading<Value>> {
  if (!shape) return { value: text as Value };
  const reading = await readObject(text, shape, sources);
  if ("value" in reading) return { value: (shape === schema ? reading.value : Object(reading.value).value) as Value };
  const fields = Object.keys(jsonSchemaOf(shape).properties ?? {});
  const triedJson = /^(```\w*\s*)?\{/.test(text) || fields.some((field) => text.includes(`"${field}":`));
  const value = triedJson ? undefined : await prose?.(text);
  return value === undefined ? reading : { value };
}
