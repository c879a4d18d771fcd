import { type Case, type JsonSchema, type Schema, SetupError } from "@enbanc/core";

export function answerSchema({ output }: Pick<Case, "output">): Schema {
  if (!output) throw new SetupError("A decision needs the schema of its answer. Begin with decide(schema).");
  return output.schema;
}

/** Every answer that is possible, if the schema lists them. */
export function choicesIn(schema: JsonSchema): readonly unknown[] | undefined {
  if (schema.type === "null") return [null];
  if ("const" in schema) return [schema.const];
  const branches = (schema.anyOf ?? schema.oneOf)?.map(choicesIn);
  return schema.enum ?? (branches?.every((choices) => choices !== undefined) ? branches.flat() : undefined);
}

export function allowsNull({ type, enum: choices = [], anyOf, oneOf }: JsonSchema): boolean {
  return [type].flat().includes("null") || choices.includes(null) || (anyOf ?? oneOf ?? []).some(allowsNull);
}
