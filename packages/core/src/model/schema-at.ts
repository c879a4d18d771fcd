import type { JsonSchema } from "./model.ts";

/** What a `$ref` such as "#/$defs/node" points to within a schema. Undefined if nothing, or if it points outside. */
export function schemaAt(root: JsonSchema, reference: string): JsonSchema | undefined {
  const [document, ...steps] = reference.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  if (document !== "#") return undefined;
  return steps.reduce((node: JsonSchema | undefined, step) => node?.[step] as JsonSchema | undefined, root);
}
