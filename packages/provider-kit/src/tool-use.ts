import { ModelError, type ModelRequest, type ToolDefinition } from "@enbanc/core";
import { parseJson } from "./host-error.ts";

/** A tool as every host takes it: with a description, with `properties`, and without `$schema`. */
export function portableTool({ name, description, inputSchema }: ToolDefinition): ToolDefinition {
  const { $schema: _, ...schema } = inputSchema;
  return { name, description: description || name, inputSchema: { properties: {}, ...schema } };
}

/** A call's arguments as an object. Malformed ones give an empty one, since hosts reject a history that holds them. */
export function argumentsOf(input: string): object {
  const value = parseJson(input);
  return typeof value === "object" && value && !Array.isArray(value) ? value : {};
}

/** The last phrase is OpenRouter's, for a model none of whose routes takes tools. */
const namesTools = /(?<![a-z])tools?(?![a-z])|function|web.?search|google.?search|grounding|requested parameters/i;
/** llama.cpp refuses tools with a status of 500. */
const saysUnable = /requires|not support|unsupported/i;

/** If a failure is the host's refusal of the request's tools, an error that says so. Tools are never given up. */
export function toolRejection(failure: ModelError, { tools, webSearch }: ModelRequest): ModelError | undefined {
  const { kind, message, details } = failure;
  const isLasting =
    kind === "bad-request" || kind === "not-found" || (kind === "transient" && saysUnable.test(message));
  if (!(tools || webSearch) || details.started || !isLasting || !namesTools.test(message)) return undefined;
  const offered = [...(tools ?? []).map(({ name }) => name), ...(webSearch ? ["web search"] : [])].join(", ");
  const advice = "Give them only to seats that can use them.";
  return new ModelError(
    "bad-request",
    `The host rejected this seat's tools (${offered}). ${advice} ${message}`,
    details,
  );
}
