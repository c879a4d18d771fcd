import { ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { council, memoryStore } from "enbanc";
import { mockMember, mockModel, testClock } from "enbanc/mock";
import { type TraceOptions, traceRun } from "enbanc/reporters";
import { expect, onTestFinished, test } from "vitest";

function sdk() {
  const exporter = new InMemorySpanExporter();
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  return { provider, tracer: provider.getTracer("test"), spans: () => exporter.getFinishedSpans() };
}

async function traced(run: Parameters<typeof traceRun>[0], options: TraceOptions = {}) {
  const { tracer, spans } = sdk();
  await traceRun(run, { tracer, ...options });
  const named = (name: string) => spans().filter((span) => span.name === name);
  return { spans: spans(), named };
}

const price = { input: 2, output: 10 };
const bench = () =>
  council().members(
    mockMember("google:gemini", {
      position: "Postgres",
      price,
      delay: ({ phase }) => (phase === "opinions" ? 3000 : 0),
    }),
    mockMember("ai-sdk:groq/qwen/qwen3", { position: "Postgres", price }),
    mockMember("llama@http://127.0.0.1:8080/v1", { position: "Redis", price }),
  );

test("calls sit under their phases, and phases under the run, with the run's own times and totals", async () => {
  const run = bench().start("Which queue?", { clock: testClock() });
  const { usage } = await run.result;
  const { spans, named } = await traced(run);
  const parentOf = ({ parentSpanContext }: (typeof spans)[number]) =>
    spans.find((span) => span.spanContext().spanId === parentSpanContext?.spanId)?.name;

  expect(named("invoke_workflow council")[0]?.attributes).toMatchObject({
    "gen_ai.operation.name": "invoke_workflow",
    "enbanc.status": "complete",
    "enbanc.consensus.type": "majority",
    "enbanc.dissent.count": 1,
    "enbanc.cost.usd": usage.usd,
  });
  expect(spans.filter(({ name }) => name.startsWith("phase")).map(parentOf)).toEqual(
    Array(3).fill("invoke_workflow council"),
  );
  const calls = spans.filter(({ kind }) => kind === SpanKind.CLIENT);
  expect(calls).toHaveLength(usage.calls);
  expect(calls.map(parentOf)).toEqual(calls.map(({ attributes }) => `phase ${attributes["enbanc.phase"]}`));
  const total = (name: string) => calls.reduce((sum, { attributes }) => sum + Number(attributes[name]), 0);
  expect(total("gen_ai.usage.input_tokens")).toBe(usage.inputTokens);
  expect(total("gen_ai.usage.output_tokens")).toBe(usage.outputTokens);
  expect(named("chat gemini")[0]).toMatchObject({
    duration: [3, 0],
    attributes: { "gen_ai.provider.name": "gcp.gemini", "gen_ai.response.time_to_first_chunk": 3 },
  });
  expect(named("chat qwen/qwen3")[0]?.attributes["gen_ai.provider.name"]).toBe("groq");
  expect(named("chat llama")[0]?.attributes).toMatchObject({ "server.address": "127.0.0.1", "server.port": 8080 });
});

test("no text of the question, a reply or an error is recorded unless asked for", async () => {
  const leaky = mockModel("leaky", () => Promise.reject(new Error("Could not read: Which queue?")));
  const run = council()
    .members(...bench().plan.members, leaky)
    .start("Which queue?", { clock: testClock() });
  const exported = async (options: TraceOptions) =>
    JSON.stringify((await traced(run, options)).spans.map((span) => [span.attributes, span.events, span.status]));
  expect(await exported({})).not.toMatch(/queue|Postgres|Redis/);
  expect(await exported({ content: true })).toContain("Could not read: Which queue?");
});

test("a retry has a span of its own, and with content only the attempt that replied has the reply", async () => {
  const flaky = mockModel("a", () => "Use Postgres.", { fails: () => flaky.calls.length === 1 && "transient" });
  const run = council().members(flaky, mockModel("b")).start("Which queue?", { clock: testClock() });
  const [failed, retried] = (await traced(run, { content: true })).named("chat a");
  expect(failed).toMatchObject({ status: { code: SpanStatusCode.ERROR }, attributes: { "error.type": "transient" } });
  expect(failed?.attributes).not.toHaveProperty(["gen_ai.output.messages"]);
  expect(failed?.attributes).not.toHaveProperty(["gen_ai.usage.input_tokens"]);
  expect(JSON.parse(String(retried?.attributes["gen_ai.output.messages"]))).toEqual([
    { role: "assistant", parts: [{ type: "text", content: "Use Postgres." }], finish_reason: "stop" },
  ]);
});

test("a failed run ends every span, and an unknown cost is left out", async () => {
  const members = [mockModel("a", { price: undefined }), mockModel("b", { fails: "auth", delay: 10 })];
  const { named } = await traced(
    council()
      .members(...members)
      .start("Q", { clock: testClock() }),
  );
  for (const name of ["invoke_workflow council", "phase opinions"]) {
    expect(named(name)[0]?.attributes["error.type"]).toBe("no-quorum");
    expect(named(name)[0]?.attributes).not.toHaveProperty(["enbanc.cost.usd"]);
  }
});

test("a refused run is one failed span, and a stored verdict is not charged again", async () => {
  const refused = await traced(bench().budget({ usd: 0 }).start("Q"));
  expect(refused.spans.map(({ attributes }) => attributes["error.type"])).toEqual(["budget"]);
  const stored = bench().store(memoryStore());
  const { id } = await stored.run("Q", { clock: testClock() });
  const { spans } = await traced(stored.reopen(id));
  expect(spans).toHaveLength(1);
  expect(spans[0]?.attributes).not.toHaveProperty(["enbanc.cost.usd"]);
});

test("uses the global provider, and joins the caller's trace", async () => {
  const { provider, tracer, spans } = sdk();
  trace.setGlobalTracerProvider(provider);
  onTestFinished(() => trace.disable());
  const request = tracer.startSpan("request");
  await traceRun(bench().start("Q", { clock: testClock() }), { context: trace.setSpan(ROOT_CONTEXT, request) });
  expect(new Set(spans().map((span) => span.spanContext().traceId))).toEqual(new Set([request.spanContext().traceId]));
});
