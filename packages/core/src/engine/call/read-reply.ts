import type { Exhibit } from "../../model/model.ts";
import { type Layout, type Parts, splitReply } from "../../reply/plain-text.ts";
import { type Reading, readObject } from "../../reply/read-object.ts";
import { jsonSchemaOf, objectOf, type Schema, standardSchema } from "../../reply/schema.ts";
import type { Query } from "./query.ts";

/** Hosts take only objects, so any other schema travels as the field `value`. */
export function replyShape(schema: Schema): Schema {
  return jsonSchemaOf(schema).type === "object" ? schema : objectOf({ value: schema });
}

/** The value that a JSON reply gives its query, or what is wrong with it. */
export async function readJson<Value>(
  text: string,
  { schema, prose }: Query<Value>,
  shape: Schema,
  sources: readonly Exhibit[],
): Promise<Reading<Value>> {
  const reading = await readObject(text, shape, sources);
  if ("value" in reading) return { value: (shape === schema ? reading.value : Object(reading.value).value) as Value };
  const fields = Object.keys(jsonSchemaOf(shape).properties ?? {});
  const triedJson = /^(```\w*\s*)?\{/.test(text) || fields.some((field) => text.includes(`"${field}":`));
  const value = triedJson ? undefined : await prose?.(text);
  return value === undefined ? reading : { value };
}

/** `blamesText` says that the fault is in the deliverable, so that new fields would not mend it. */
export type PlainReading<Value> = Reading<Value> & Partial<Parts> & { blamesText?: boolean };

/** The same for a reply that has a deliverable as plain text. */
export async function readPlain<Value>(
  reply: string,
  query: Query<Value>,
  layout: Layout,
  sources: readonly Exhibit[],
): Promise<PlainReading<Value>> {
  const parts = splitReply(reply, layout);
  const fields = parts.fields ?? (layout.fields.required?.length ? undefined : "{}");
  return fields === undefined ? { ...parts, problem: "" } : readFields(fields, parts, query, layout, sources);
}

/** Reads the fields that go with a deliverable, and checks both together. */
export async function readFields<Value>(
  json: string,
  { text, body }: Partial<Parts>,
  query: Query<Value>,
  layout: Layout,
  sources: readonly Exhibit[],
): Promise<PlainReading<Value>> {
  const schema = query.schema as Schema<Value>;
  const withText = standardSchema(jsonSchemaOf(schema), (fields) =>
    schema["~standard"].validate({ ...Object(fields), ...(text !== undefined && { [layout.name]: text }) }),
  );
  const reading = await readObject(json, withText, sources);
  const blamesText = "problem" in reading && reading.problem.startsWith(`${layout.name}: `);
  // A deliverable is needed after all, so the text that had no tags around it must be the one.
  if (blamesText && text === undefined && body) return readFields(json, { text: body }, query, layout, sources);
  return { ...reading, text, body, blamesText };
}
