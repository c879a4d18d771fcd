import { jsonrepair } from "jsonrepair";
import { canonicalJson } from "../consensus/index.ts";
import type { Exhibit, JsonSchema } from "../model/model.ts";
import { conform } from "./conform.ts";
import { describeIssues, jsonSchemaOf, type Schema } from "./schema.ts";

export type Reading<Value> = { value: Value } | { problem: string };

/** More objects than this in one reply cannot be told apart, and repairing each would be slow. */
const mostCandidates = 32;
/** A repair can take time in the square of its length, and the objects of one reply share that time. */
const longestRepair = 64 * 1024;
/** Nesting that is far deeper overflows the stack of whatever validates, compares or stores it. */
const deepest = 100;

/**
 * Finds the one object in a reply that fits a schema. Nothing is read from prose, no unfinished object is completed,
 * and an object that merely quotes an exhibit is never taken for the reply's own.
 */
export async function readObject<Value>(
  text: string,
  schema: Schema<Value>,
  exhibits: readonly Exhibit[],
): Promise<Reading<Value>> {
  const spans = objectSpans(text);
  if (spans.length > mostCandidates) return { problem: "It held more than one JSON object." };
  const isAlone = spans.length === 1 && /^(```\w*)?\s*$/.test(text.replace(spans[0] ?? "", "").replace(/```$/, ""));
  const readings = new Map<string, Value>();
  let problem = "It held no complete JSON object of its own.";
  for (const span of isAlone ? spans : unquoted(spans, exhibits)) {
    const json = validJson(span, jsonSchemaOf(schema), longestRepair / Math.sqrt(spans.length));
    if (json === undefined) continue;
    const parsed: unknown = JSON.parse(json);
    if (isTooDeep(parsed)) return { problem: `It was nested more than ${deepest} levels deep.` };
    const result = await schema["~standard"].validate(conform(parsed, jsonSchemaOf(schema), asWritten(json)));
    if (result.issues) problem = describeIssues(result.issues);
    else if (spans.length === 1) return { value: result.value };
    else readings.set(canonicalJson(result.value), result.value);
  }
  if (readings.size > 1) return { problem: "It held more than one JSON object that fits." };
  for (const value of readings.values()) return { value };
  return { problem };
}

/** The outermost stretches of text between matching braces. */
export function objectSpans(text: string): string[] {
  const open: number[] = [];
  const spans: [number, number][] = [];
  let inString = false;
  for (const { 0: token, index } of text.matchAll(/\\.|["{}]/gs)) {
    if (token === '"') inString = open.length > 0 && !inString;
    else if (token === "{" && !inString) open.push(index);
    else if (token === "}" && !inString && open.length) {
      const start = open.pop() as number;
      while ((spans.at(-1)?.[0] ?? -1) > start) spans.pop();
      spans.push([start, index + 1]);
    }
  }
  // An object inside one that was never closed is a fragment of it, not a reply.
  const unfinished = open.find((start) => /^\{\s*"/.test(text.slice(start, start + 40))) ?? text.length;
  return spans.filter(([start]) => start < unfinished).map(([start, end]) => text.slice(start, end));
}

function unquoted(spans: readonly string[], exhibits: readonly Exhibit[]): string[] {
  const squash = (text: string): string => text.replace(/[\s"'\\]+/g, "");
  const sources = spans.length ? exhibits.filter(({ text }) => text.includes("{")).map(({ text }) => squash(text)) : [];
  return spans.filter((span) => !sources.some((source) => source.includes(squash(span))));
}

/** The span, repaired if it must be and safely can be. */
function validJson(span: string, schema: JsonSchema, longestRepaired: number): string | undefined {
  try {
    JSON.parse(span);
    return span;
  } catch {
    try {
      if (span.length > longestRepaired) return undefined;
      const repaired = jsonrepair(span);
      return hasStrayField(conform(JSON.parse(repaired), schema), schema) ? undefined : repaired;
    } catch {
      return undefined;
    }
  }
}

/** The JSON with each number as the text that was written, if parsing could change one, as it does `3.10`. */
function asWritten(json: string): unknown {
  if (!/\d{16}|\d[.eE]/.test(json)) return undefined;
  let inString = false;
  const quoted = json.replace(/\\.|"|-?\d[\d.eE+-]*/gs, (token) => {
    if (token === '"') inString = !inString;
    return inString || token === '"' ? token : `"${token}"`;
  });
  return JSON.parse(quoted);
}

/** A repair may end a text at a bare quotation mark, and make a field of the rest: `"Use "X", because: it is safe"`. */
function hasStrayField(value: unknown, { properties, items, anyOf }: JsonSchema): boolean {
  if (typeof value !== "object" || !value) return false;
  if (anyOf) return anyOf.every((branch) => branch.type === "null" || hasStrayField(value, branch));
  if (Array.isArray(value)) return value.some((item) => items && hasStrayField(item, items));
  return Object.entries(properties ? value : {}).some(
    ([name, inner]) => !properties?.[name] || hasStrayField(inner, properties[name]),
  );
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || !value) return false;
  return depth > deepest || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}
