import type { Schema } from "@enbanc/core";
import { z } from "zod";

const isNumber = (label: unknown): boolean =>
  typeof label === "number" || (typeof label === "string" && /^-?(0|[1-9]\d{0,14})(\.\d+)?$/.test(label.trim()));
const isBoolean = (label: unknown): boolean => /^(true|false)$/i.test(String(label).trim());

/** The kind of answer that the labels are, and the labels as values of that kind. Members are never shown a label. */
export function answerSchemaFor(
  labels: readonly unknown[],
  choices?: readonly string[],
): { schema: Schema; labels: readonly unknown[] } {
  if (choices) return { schema: z.enum(choices), labels };
  if (labels.every(isNumber)) return { schema: z.number(), labels: labels.map(Number) };
  if (labels.every(isBoolean)) return { schema: z.boolean(), labels };
  if (labels.some((label) => typeof label === "object"))
    return { schema: z.json().describe("In the form that the question asks for"), labels };
  return { schema: z.string().describe("As short as it can be: a word, a name or a number"), labels };
}
