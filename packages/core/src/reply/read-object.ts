import type { StandardSchemaV1 } from "@standard-schema/spec";
import { jsonrepair } from "jsonrepair";
import { canonicalJson } from "../consensus/index.ts";
import type { Exhibit } from "../model/model.ts";
import { conform } from "./conform.ts";
import { jsonSchemaOf, type Schema } from "./schema.ts";

export type Reading<Value> = { value: Value } | { problem: string };

/** More objects than this in one reply cannot be told apart, and repairing each would be slow. */
const mostCandidates = 32;
const longestRepair = 256 * 1024;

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
    const parsed = parse(span);
    if (parsed === undefined) continue;
    const result = await schema["~standard"].validate(conform(parsed, jsonSchemaOf(schema)));
    if (result.issues) problem = describe(result.issues);
    else if (spans.length === 1) return { value: result.value };
    else readings.set(canonicalJson(result.value), result.value);
  }
  if (readings.size > 1) return { problem: "It held more than one JSON object that fits." };
  for (const value of readings.values()) return { value };
  return { problem };
}

/** The outermost stretches of text between matching braces. */
function objectSpans(text: string): string[] {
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

function parse(span: string): unknown {
  try {
    return JSON.parse(span);
  } catch {
    try {
      return span.length > longestRepair ? undefined : JSON.parse(jsonrepair(span));
    } catch {
      return undefined;
    }
  }
}

function describe(issues: readonly StandardSchemaV1.Issue[]): string {
  const lines = issues.slice(0, 3).map(({ message, path = [] }) => {
    const place = path.map((step) => String(typeof step === "object" ? step.key : step)).join(".");
    return place ? `${place}: ${message}` : message;
  });
  return `${lines.join("; ").slice(0, 400)}.`;
}
