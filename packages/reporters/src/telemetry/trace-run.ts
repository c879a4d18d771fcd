import type { CallEntry, Entry, Run, RunEvents, Verdict } from "@enbanc/core";
import { checkKeys } from "@enbanc/core/internal";
import type { Attributes, Context, Span, SpanKind, Tracer } from "@opentelemetry/api";
import { callAttributes, contentAttributes, toolAttributes, verdictAttributes } from "./attributes.ts";

export interface TraceOptions {
  /** By default, the global provider's tracer named `enbanc`. */
  tracer?: Tracer;
  /** What the run's span is a child of. By default, the active context. */
  context?: Context;
  /** Also records the question, the answer, each step's prompt and reply, each tool's input, the sources, and the text of errors. Default: false. */
  content?: boolean;
}

/**
 * Reports a run as OpenTelemetry spans: one for the run, each phase, each request to a model and each tool call. It may be called at
 * any time after `start`, and resolves once every span has ended, whether or not the run gave a verdict.
 *
 * @example
 * const run = council().members(a, b, c).start(question);
 * await traceRun(run);
 */
export async function traceRun(run: Run<Verdict<unknown, unknown>>, options: TraceOptions = {}): Promise<void> {
  checkKeys("traceRun()", options, ["tracer", "context", "content"]);
  // Loaded here, so that the other reporters do without it.
  const { context, trace, SpanKind, SpanStatusCode } = await import("@opentelemetry/api");
  const { tracer = trace.getTracer("enbanc"), context: outer = context.active(), content = false } = options;
  const open = (name: string, at: number, attributes: Attributes, parent?: Span, kind?: SpanKind): Span =>
    tracer.startSpan(
      name,
      { startTime: new Date(at), attributes, kind },
      parent ? trace.setSpan(outer, parent) : outer,
    );
  // A host's message may quote the prompt.
  const fail = (span: Span, type: string, message: string): Span =>
    span.setAttribute("error.type", type).setStatus({ code: SpanStatusCode.ERROR, message: content ? message : type });
  const openRun = (at: number, protocol?: string): Span =>
    open(protocol ? `invoke_workflow ${protocol}` : "invoke_workflow", at, {
      "gen_ai.operation.name": "invoke_workflow",
      "gen_ai.agent.name": protocol,
      "enbanc.run.id": run.id,
    });

  let root: Span | undefined;
  const phases = new Map<string, Span>();
  const unfinished = new Set<Span>();
  /** An attempt's prompt and reply are journalled after it ends, so with content its span waits for the run's end. */
  const waiting: { span: Span; attempt: RunEvents["call-end"] }[] = [];

  for await (const event of run) {
    if (event.type === "run-start") {
      root = openRun(event.at, event.protocol).setAttribute("enbanc.run.resumed", event.resumed);
    } else if (event.type === "phase-start") {
      const span = open(`phase ${event.phase}`, event.at, { "enbanc.phase": event.phase }, root);
      phases.set(event.phase, span);
      unfinished.add(span);
    } else if (event.type === "phase-end") {
      const span = phases.get(event.phase);
      if (span && unfinished.delete(span)) span.end(new Date(event.at));
    } else if (event.type === "call-end") {
      const attributes = callAttributes(event);
      const name = `chat ${attributes["gen_ai.request.model"]}`;
      const span = open(name, event.at, attributes, phases.get(event.phase) ?? root, SpanKind.CLIENT);
      if (event.cause && event.cause.kind !== "cancelled") fail(span, event.cause.kind, event.cause.message);
      if (content) waiting.push({ span, attempt: event });
      else span.end(new Date(event.at + event.ms));
    } else if (event.type === "tool-end") {
      const span = open(`execute_tool ${event.name}`, event.at, toolAttributes(event), phases.get(event.phase) ?? root);
      if (content) span.setAttribute("gen_ai.tool.call.arguments", JSON.stringify(event.input));
      if (event.error !== undefined) fail(span, "tool-error", event.error);
      span.end(new Date(event.at + event.ms));
    } else if (event.type === "verdict" || event.type === "failed") {
      const { record } = run;
      const ending = root && record?.entries.findLast(({ type }) => type === event.type);
      const at = ending && "at" in ending ? ending.at : Date.now();
      // A run that is refused, or whose verdict was stored, ends without having started.
      const span = root ?? openRun(at, record?.run.protocol);
      if (root)
        span.setAttributes({ "enbanc.calls": record?.usage.calls, "enbanc.cost.usd": record?.usage.usd ?? undefined });
      if (event.type === "verdict") span.setAttributes(verdictAttributes(event.verdict));
      else for (const failed of [span, ...unfinished]) fail(failed, event.code, event.message);
      if (content && record) {
        const answer = record.verdict && { text: record.verdict.answer, finish: "stop" };
        span.setAttributes(contentAttributes([record.run.task.question], answer));
        if (record.verdict?.sources.length) span.setAttribute("enbanc.sources", JSON.stringify(record.verdict.sources));
      }
      const calls = callsByAttempt(record?.entries ?? []);
      for (const { span, attempt } of waiting) {
        const call = calls.get(attemptKey(attempt))?.shift();
        if (call) span.setAttributes(callContent(call, attempt));
        span.end(new Date(attempt.at + attempt.ms));
      }
      for (const last of [...unfinished, span]) last.end(new Date(at));
    }
  }
}

function attemptKey({ key, at, ms }: RunEvents["call-end"]): string {
  return `${key} ${at} ${ms}`;
}

/** The call that each attempt was made for, which is the next one journalled under its key. */
function callsByAttempt(entries: readonly Entry[]): Map<string, (CallEntry | undefined)[]> {
  const next = new Map<string, CallEntry>();
  const calls = new Map<string, (CallEntry | undefined)[]>();
  for (const entry of entries.toReversed()) {
    if (entry.type === "call") next.set(entry.key, entry);
    if (entry.type !== "attempt") continue;
    calls.set(attemptKey(entry), [next.get(entry.key), ...(calls.get(attemptKey(entry)) ?? [])]);
  }
  return calls;
}

function callContent({ exhibits, instructions, result }: CallEntry, { cause }: RunEvents["call-end"]): Attributes {
  const prompt = [...exhibits.map(({ title, text }) => `${title}\n${text}`), instructions];
  return contentAttributes(prompt, !cause && "text" in result ? result : undefined);
}
