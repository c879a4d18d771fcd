import type { StandardSchemaV1 } from "@standard-schema/spec";
import { canonicalJson, sameAnswer } from "../consensus/index.ts";
import type { JsonSchema } from "../model/model.ts";
import { schemaAt } from "../model/schema-at.ts";
import { describeIssues, jsonSchemaOf, type Schema, standardSchema } from "../reply/schema.ts";

/** The typed result that the caller asked for. */
export interface OutputSpec {
  schema: Schema<unknown>;
  agreeOn?: (output: never) => unknown;
}

/**
 * The typed result within a run. Phases, models and the journal handle outputs in the schema's input form, so that its
 * transforms are applied once, for the caller.
 */
export interface TypedOutput extends OutputSpec {
  /** Checks a value against the caller's schema, and gives it back as it was. */
  schema: Schema<unknown>;
  agreeOn?: (input: unknown) => unknown;
  /** What the caller's schema makes of an input. Throws if it does not fit. */
  parse(input: unknown): unknown;
  /** Rejects if an input does not fit. After it, `parse` works with an asynchronous schema too. */
  check(input: unknown): Promise<void>;
}

export function typedOutput({ schema, agreeOn }: OutputSpec): TypedOutput {
  const results = new Map<string, StandardSchemaV1.Result<unknown>>();
  const validate = async (input: unknown): Promise<StandardSchemaV1.Result<unknown>> => {
    const key = canonicalJson(input);
    const result = results.get(key) ?? (await schema["~standard"].validate(input));
    results.set(key, result);
    return result.issues ? result : { value: input };
  };
  const parse = (input: unknown): unknown => {
    const result = results.get(canonicalJson(input)) ?? schema["~standard"].validate(input);
    if (result instanceof Promise) throw new Error("Ask for outputs with ctx.output.schema, since it is asynchronous.");
    if (result.issues) throw new Error(`An output does not fit the schema. ${describeIssues(result.issues)}`);
    return result.value;
  };
  return {
    schema: standardSchema(jsonSchemaOf(schema), validate),
    agreeOn: agreeOn && ((input) => agreeOn(parse(input) as never)),
    parse,
    check: (input) => validate(input).then(() => void parse(input)),
  };
}

/** Whether two outputs differ in a boolean or an enum, so that they cannot be one conclusion. */
export function outputsConflict({ schema }: OutputSpec, first: unknown, second: unknown): boolean {
  const root = jsonSchemaOf(schema);
  const differ = (a: unknown, b: unknown, node: JsonSchema = {}): boolean => {
    if (a === undefined || b === undefined) return false;
    if (typeof node.$ref === "string") return a !== b && differ(a, b, schemaAt(root, node.$ref));
    if (typeof a === "boolean" || typeof b === "boolean" || node.enum || "const" in node) return !sameAnswer(a, b);
    const branches = (node.anyOf ?? node.oneOf ?? []).filter(({ type }) => type !== "null");
    return (
      branches.some((branch) => differ(a, b, branch)) ||
      Object.entries(node.properties ?? {}).some(([name, field]) => differ(Object(a)[name], Object(b)[name], field))
    );
  };
  return differ(first, second, root);
}

/** Text as it is, and anything else as JSON. */
export function asText(value: unknown): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
