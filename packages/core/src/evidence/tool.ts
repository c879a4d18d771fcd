import type { StandardSchemaV1 } from "@standard-schema/spec";
import { checkKeys } from "../base/check-keys.ts";
import { messageOf, SetupError } from "../base/errors.ts";
import type { JsonSchema } from "../model/model.ts";
import type { ToolDefinition } from "../model/tool-turn.ts";
import { describeIssues, jsonSchemaOf, type Schema } from "../reply/schema.ts";
import { itemsOf, type ResultItem } from "./result-items.ts";

/** What a tool's `execute` is given beside its input. The last three are as in the AI SDK. */
export interface ToolOptions {
  /** Fires when the run ends or the tool's time is up. */
  signal: AbortSignal;
  abortSignal: AbortSignal;
  toolCallId: string;
  messages: never[];
  context: never;
}

/** Something that members can look up. It has the shape of the AI SDK's `tool({ ... })`. */
// biome-ignore lint/suspicious/noExplicitAny: a set holds tools whose inputs differ, and each must be able to read its own.
export interface Tool<Input = any> {
  description?: unknown;
  /** A zod schema or another Standard Schema, or a JSON Schema in the AI SDK's wrapper. */
  inputSchema: unknown;
  /** Returns text or JSON. A list of items that each have a `url` counts as one source for each. */
  execute?(input: Input, options: ToolOptions): unknown;
  /** A tool that needs approval is refused, since members only look things up. */
  needsApproval?: unknown;
}

/** What `webSearch` returns. */
export interface WebSearch {
  readonly webSearch: { maxUses: number };
}

/** Tools by the names that models call them. */
export type ToolSet = Readonly<Record<string, Tool | WebSearch>>;

/** The search of each seat's own vendor. `maxUses` is the most searches in one reply, where the vendor takes a limit. */
export function webSearch(options: { maxUses?: number } = {}): WebSearch {
  checkKeys("webSearch()", options, ["maxUses"]);
  const { maxUses = 5 } = options;
  if (!(Number.isInteger(maxUses) && maxUses > 0))
    throw new SetupError(`maxUses must be a whole number over zero, not ${maxUses}.`);
  return Object.freeze({ webSearch: { maxUses } });
}

export function isWebSearch(tool: Tool | WebSearch): tool is WebSearch {
  return "webSearch" in tool;
}

/** Marks what stands in for a value that only another process can make. That process checks the real one. */
export const standInMark: unique symbol = Symbol.for("enbanc.stand-in");

/** Refuses anything but tools that only look things up. */
export function checkTools(tools: ToolSet): void {
  if (Object(tools)[standInMark]) return;
  if (typeof tools !== "object" || !tools || Array.isArray(tools) || tools instanceof Promise)
    throw new SetupError(
      "Tools are an object that holds each by name, such as { getOrder, ...(await mcpTools(server)) }.",
    );
  for (const [name, tool] of Object.entries(tools)) {
    if (typeof tool === "object" && tool && isWebSearch(tool)) continue;
    if ([tool, tool?.inputSchema].some((part) => Object(part)[standInMark])) continue;
    if (!/^[a-zA-Z_][\w-]{0,63}$/.test(name))
      throw new SetupError(
        `A tool's name has up to 64 letters, digits, "_" and "-", and starts with a letter or "_", so "${name}" cannot be one.`,
      );
    if (typeof tool?.execute !== "function")
      throw new SetupError(`The tool "${name}" has no execute function. For a vendor's own search, use webSearch().`);
    if (tool.needsApproval) {
      throw new SetupError(
        `The tool "${name}" needs approval, and several members may call it. Give them tools that look things up, and act on the verdict.`,
      );
    }
    if (!tool.inputSchema)
      throw new SetupError(`The tool "${name}" has no inputSchema. Give one, such as z.object({ id: z.string() }).`);
    if (definitionOf(name, tool).inputSchema.type !== "object")
      throw new SetupError(
        `The inputSchema of the tool "${name}" must be that of an object, such as z.object({ id }).`,
      );
  }
}

/** The AI SDK's wrapper around a JSON Schema. */
interface Wrapped {
  jsonSchema: JsonSchema;
  validate?(value: unknown): PromiseLike<Checked> | Checked;
}
type Checked = { success: true; value: unknown } | { success: false; error: unknown };

function schemaOf({ inputSchema }: Tool): Schema | Wrapped {
  const isLazy = typeof inputSchema === "function" && !("~standard" in inputSchema);
  return isLazy ? inputSchema() : (inputSchema as Schema | Wrapped);
}

export function definitionOf(name: string, tool: Tool): ToolDefinition {
  const description = typeof tool.description === "string" ? tool.description : "";
  const schema = schemaOf(tool);
  if ("jsonSchema" in Object(schema)) return { name, description, inputSchema: (schema as Wrapped).jsonSchema };
  try {
    return { name, description, inputSchema: jsonSchemaOf(schema as Schema) };
  } catch (error) {
    const advice = "A plain JSON Schema goes in as { jsonSchema }.";
    throw new SetupError(`The inputSchema of the tool "${name}" cannot be used. ${messageOf(error)} ${advice}`);
  }
}

async function validated(tool: Tool, input: unknown): Promise<StandardSchemaV1.Result<unknown>> {
  const schema = schemaOf(tool);
  if ("~standard" in schema) return schema["~standard"].validate(input);
  const checked = (await schema.validate?.(input)) ?? { success: true, value: input };
  return checked.success ? { value: checked.value } : { issues: [{ message: messageOf(checked.error) }] };
}

/** What a tool gave, as it is journalled: pieces of text, or an error. */
export type ToolOutput = { items: ResultItem[] } | { error: string };

/** Runs a tool once. Whatever goes wrong is an `error`, and the result is cut to `limits.toolCharacters`. */
export async function executeTool(tool: Tool, input: unknown, id: string, signal: AbortSignal): Promise<ToolOutput> {
  try {
    const checked = await validated(tool, input);
    if (checked.issues) return { error: `The arguments are not valid. ${describeIssues(checked.issues)}` };
    const options = { signal, abortSignal: signal, toolCallId: id, messages: [], context: undefined as never };
    let result = await tool.execute?.(checked.value, options);
    // A tool that streams gives its result last.
    if (Symbol.asyncIterator in Object(result))
      for await (result of result as AsyncIterable<unknown>) signal.throwIfAborted();
    return { items: itemsOf(result) };
  } catch (error) {
    return { error: `The tool failed: ${messageOf(error).slice(0, 1000)}` };
  }
}
