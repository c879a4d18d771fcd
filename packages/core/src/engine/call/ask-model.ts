import type { Cause } from "../../base/cause.ts";
import { aboutSources, jsonFormat, paragraphs, plainFormat, stepText } from "../../prompt/instructions.ts";
import { prefixFor } from "../../prompt/prefix.ts";
import { nonAnswer } from "../../reply/non-answer.ts";
import { layoutOf } from "../../reply/plain-text.ts";
import { jsonSchemaOf } from "../../reply/schema.ts";
import { toolboxOf } from "../../setup/toolbox.ts";
import { evidenceIn } from "./check-citations.ts";
import { replyWithoutTools, replyWithTools, withFindings } from "./look-up.ts";
import { type PlainReading, readFields, readJson, readPlain, replyShape } from "./read-reply.ts";
import type { RunState } from "./run-state.ts";
import { type Conversation, type Prompt, wholeReply } from "./whole-reply.ts";

type Said<Value> = ({ value: Value } | { cause: Cause }) & { kept?: number };

/** Replies to these become an opinion or the answer, which a refusal or an error message must never be. */
const deliverables = ["opinion", "answer", "revision"];

/**
 * Asks one model, and once more if its reply cannot be used. Where a reply has its deliverable and not its fields, or the
 * fields and no deliverable, the part that it lacks is asked for alone.
 */
export async function askModel<Value>(state: RunState, conversation: Conversation<Value>): Promise<Said<Value>> {
  const { seat, model, query, found } = conversation;
  const { purpose = "" } = query;
  const given = [...new Set([...state.briefing, ...(query.exhibits ?? [])])];
  const evidence = evidenceIn(state, given);
  const shown = [...given, ...evidence];
  const toolbox = query.tools ? toolboxOf(state.setup, seat, model) : undefined;
  const hasTools = toolbox && (toolbox.functions.length > 0 || toolbox.search);
  const { question } = state.setup.task;
  const shape = query.schema && replyShape(query.schema);
  const schema = shape && jsonSchemaOf(shape);
  const layout = schema && query.plain !== undefined ? layoutOf(schema, query.plain) : undefined;
  const step = stepText(
    seat,
    paragraphs(query.instructions, evidence.length > 0 && aboutSources),
    question,
    shown.length > 0,
  );
  const format = layout ? plainFormat(layout) : schema && jsonFormat(schema);
  const sources = [...shown, ...prefixFor(state.prefix, query).exhibits];

  let problem: string | undefined;
  let lacksText = false;
  while (true) {
    const prompt: Prompt = {
      instructions: lacksText
        ? step
        : paragraphs(step, format, problem && `Your last reply could not be used. ${problem}`),
      exhibits: withFindings(shown, found),
      ...(layout ? { form: schema && !lacksText ? { schema, plain: layout.name } : undefined } : { schema }),
      isRepair: problem !== undefined,
    };
    const reply = await (hasTools && problem === undefined
      ? replyWithTools(state, conversation, prompt, toolbox)
      : replyWithoutTools(state, conversation, prompt));
    if ("cause" in reply) return reply;

    let reading: PlainReading<Value> = !shape
      ? { value: reply.text as Value }
      : layout
        ? await readPlain(reply.text, query, layout, sources)
        : await readJson(reply.text, query, shape, withFindings(sources, found));
    const cause = deliverables.includes(purpose) && nonAnswer(reading.text ?? reply.text, question);
    if (cause) return { cause };

    lacksText = layout?.isMarked === false && reading.text === undefined;
    if (layout && "problem" in reading && !reading.blamesText && !lacksText) {
      const lacking = `Your reply is above, and its fields are missing or cannot be used. ${reading.problem} Give the fields alone, true to what you wrote.`;
      const fields = await wholeReply(state, conversation, {
        instructions: paragraphs(step, lacking, jsonFormat(layout.fields)),
        exhibits: [...shown, { title: "Your reply", kind: "draft", text: reply.text }],
        schema: layout.fields,
        isRepair: true,
        isFieldsOnly: true,
      });
      if ("text" in fields) reading = await readFields(fields.text, reading, query, layout, sources);
      if ("problem" in reading && !reading.blamesText) {
        const value = reading.text === undefined ? undefined : await query.prose?.(reading.text);
        if (value !== undefined) return { value, kept: reply.kept };
        return "cause" in fields ? fields : unreadable(reading.problem);
      }
    }
    if ("value" in reading) return { value: reading.value, kept: reply.kept };
    if (problem) return unreadable(reading.problem);
    problem = reading.problem;
  }
}

function unreadable(problem: string): { cause: Cause } {
  return { cause: { kind: "invalid", message: `The reply could not be read, twice. ${problem}` } };
}
