import { type JsonSchema, lowerSchema, type ModelReply, type ModelRequest } from "@enbanc/provider-kit";
import type { ChatModelFunctions, ChatModelResponse, GbnfJsonSchema, LlamaChatResponse } from "node-llama-cpp";

/** A request's tools as the library takes them. It holds each call's name and arguments to a grammar. */
export function functionsOf({ tools = [] }: ModelRequest): ChatModelFunctions | undefined {
  if (!tools.length) return undefined;
  const functions = tools.map(({ name, description, inputSchema }) => {
    // The library's grammar requires every property, so an optional one may be null, which the engine then drops.
    const lowered = lowerSchema(inputSchema, { optional: false, bounds: true });
    if (lowered) return [name, { description, params: withOneOf(lowered) }];
    const described = `${description}\nThe JSON Schema of its arguments: ${JSON.stringify(inputSchema)}`;
    return [name, { description: described, params: { type: "object", additionalProperties: true } }];
  });
  return Object.fromEntries(functions);
}

/** The library knows a union only as `oneOf`, and takes `anyOf` for null. */
function withOneOf({ anyOf, properties, items, ...rest }: JsonSchema): GbnfJsonSchema {
  const fields = properties && Object.entries(properties).map(([name, field]) => [name, withOneOf(field)]);
  return {
    ...rest,
    ...(anyOf && { oneOf: anyOf.map(withOneOf) }),
    ...(fields && { properties: Object.fromEntries(fields) }),
    ...(items && { items: withOneOf(items) }),
  } as GbnfJsonSchema;
}

/** The start of the model's message: what it wrote and called in its earlier turns, and the results. */
export function earlierTurns({ turns = [] }: ModelRequest): ChatModelResponse["response"] {
  return turns.flatMap(({ text, calls, results }) => [
    ...(text ? [text] : []),
    ...calls.map(({ name, input }, at) => ({
      type: "functionCall" as const,
      name,
      params: JSON.parse(input),
      result: results[at]?.text,
      startsNewChunk: at === 0,
    })),
  ]);
}

/** The calls that ended a reply, if any did. */
export function callsIn(
  { functionCalls }: LlamaChatResponse<ChatModelFunctions>,
  { turns = [] }: ModelRequest,
): Pick<ModelReply, "calls"> {
  if (!functionCalls?.length) return {};
  return {
    calls: functionCalls.map(({ functionName, params }, at) => ({
      id: `call-${turns.length}-${at}`,
      name: functionName,
      input: JSON.stringify(params),
    })),
  };
}
