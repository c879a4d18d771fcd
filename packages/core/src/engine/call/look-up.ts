import type { Cause } from "../../base/cause.ts";
import { limits } from "../../base/limits.ts";
import { withMarks } from "../../evidence/citations.ts";
import { exhibitOf, type Retrieved, retrieved, siteOf } from "../../evidence/source.ts";
import { definitionOf } from "../../evidence/tool.ts";
import type { Exhibit } from "../../model/model.ts";
import type { ToolCall, ToolResult, ToolTurn } from "../../model/tool-turn.ts";
import { fence } from "../../prompt/fence.ts";
import { aboutTools, noMoreTools, paragraphs } from "../../prompt/instructions.ts";
import { conform } from "../../reply/conform.ts";
import { withoutReasoning } from "../../reply/reasoning.ts";
import type { Toolbox } from "../../setup/toolbox.ts";
import type { RunState } from "./run-state.ts";
import { runTool } from "./run-tool.ts";
import { type Conversation, type Prompt, type WholeReply, wholeReply } from "./whole-reply.ts";

const defaultSteps = 8;
/** The `tool` of a source that a model found with no `webSearch`. */
const unaskedSearch = "search";

/** Some exhibits, and then what a seat has looked up for this query, whole, in place of any excerpt of it. */
export function withFindings(exhibits: readonly Exhibit[], found: ReadonlyMap<string, Retrieved>): readonly Exhibit[] {
  return [
    ...exhibits.filter(({ kind, about = "" }) => !(kind === "source" && found.has(about))),
    ...[...found.values()].map((source) => exhibitOf(source, source.text, "finder")),
  ];
}

function keep<Value>(state: RunState, { found }: Conversation<Value>, source: Retrieved): void {
  found.set(source.id, source);
  state.sources.set(source.id, source);
}

/** A reply without tools. Some models search unasked, and what they cite is kept as for any search. */
export async function replyWithoutTools<Value>(
  state: RunState,
  conversation: Conversation<Value>,
  prompt: Prompt,
): Promise<WholeReply | { cause: Cause }> {
  const reply = await wholeReply(state, conversation, prompt);
  if ("cause" in reply || !reply.citations) return reply;
  const marked = withMarks(reply.written, reply.citations, unaskedSearch);
  for (const source of marked.sources) keep(state, conversation, source);
  // A mark inside JSON could change a value, or break it.
  return prompt.schema ? reply : { ...reply, text: withoutReasoning(marked.text) };
}

/**
 * A reply from a model that may use tools first. Tool turns carry no native schema, which some hosts refuse beside
 * tools. When the steps or the model's context run out, it is asked once more with no tools and with what it found.
 */
export async function replyWithTools<Value>(
  state: RunState,
  conversation: Conversation<Value>,
  prompt: Prompt,
  { functions, search }: Toolbox,
): Promise<WholeReply | { cause: Cause }> {
  const { found, scope } = conversation;
  const { maxSteps = defaultSteps } = state.setup.settings;
  const offer: Prompt = {
    ...prompt,
    instructions: paragraphs(aboutTools(functions.length > 0), prompt.instructions),
    schema: undefined,
    form: prompt.form ?? (prompt.schema && { schema: prompt.schema }),
    tools: functions.length ? functions.map(([name, tool]) => definitionOf(name, tool)) : undefined,
    webSearch: search?.[1],
  };

  const answer = async (call: ToolCall, at: number): Promise<Retrieved[] | string> => {
    const [name, tool] = functions.find(([name]) => name === call.name) ?? [];
    if (!name || !tool) return `There is no such tool. The tools are: ${functions.map(([name]) => name).join(", ")}.`;
    if (at >= limits.callsAtOnce) return `Make at most ${limits.callsAtOnce} calls at once.`;
    const written = parsed(call.input);
    if (!written) return "The arguments are not a JSON object.";
    const input = conform(written, definitionOf(name, tool).inputSchema);
    const output = await runTool(state, conversation, name, tool, input);
    if (!output || "error" in output) return output?.error ?? "The run has ended.";
    const asked = `${name} ${JSON.stringify(input)}`.slice(0, 200);
    return output.items.map(({ text, url, title = siteOf(url) ?? asked }) =>
      retrieved({ tool: name, title, url, text, isWhole: true }),
    );
  };
  const resultOf = ({ id, name }: ToolCall, outcome: Retrieved[] | string): ToolResult => {
    const isError = typeof outcome === "string";
    if (!isError) for (const source of outcome) keep(state, conversation, source);
    const exhibits = isError
      ? [{ title: "Error", text: outcome }]
      : outcome.map((source) => exhibitOf(source, source.text, "finder"));
    return { id, name, text: fence(exhibits, state.prefix.digest), ...(isError && { isError }) };
  };

  const turns: ToolTurn[] = [];
  let beforePause = "";
  while (turns.length < maxSteps) {
    const reply = await wholeReply(state, conversation, { ...offer, turns: [...turns] });
    if ("cause" in reply) {
      if (reply.cause.kind === "too-long" && turns.length) break;
      return reply;
    }
    const marked = withMarks(reply.written, reply.citations ?? [], search?.[0] ?? unaskedSearch);
    for (const source of marked.sources) keep(state, conversation, source);
    const { calls } = reply;
    if (!calls) return { ...reply, text: withoutReasoning(beforePause + marked.text) };
    beforePause = calls.length ? "" : beforePause + marked.text;

    const closed = new Promise<undefined>((resolve) => scope.onClose(() => resolve(undefined)));
    const outcomes = await Promise.race([Promise.all(calls.map(answer)), closed]);
    if (!outcomes || scope.cause) return { cause: scope.cause as Cause };
    const results = calls.map((call, at) => resultOf(call, outcomes[at] as Retrieved[] | string));
    turns.push({ text: reply.written, calls, state: reply.state, results });
  }
  return replyWithoutTools(state, conversation, {
    ...prompt,
    instructions: paragraphs(noMoreTools, prompt.instructions),
    exhibits: withFindings(prompt.exhibits, found),
  });
}

function parsed(json: string): object | undefined {
  try {
    const value: unknown = JSON.parse(json.trim() || "{}");
    return typeof value === "object" && value && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
