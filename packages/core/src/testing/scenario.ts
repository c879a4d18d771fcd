import {
  type AnyCouncil,
  council,
  DeliberationError,
  definePhase,
  type Model,
  type ModelReply,
  opinions,
  type Phase,
  type Query,
  type RunEvent,
  type Verdict,
} from "enbanc";
import { type MemberOptions, type MockModel, mockMember, mockModel, testClock } from "enbanc/mock";

export const question = "Postgres or Redis?";

/** Members named a, b, c… that hold these positions. */
export function holding(positions: readonly string[], options: Record<string, MemberOptions> = {}): MockModel[] {
  return positions.map((position, index) => {
    const id = index < 26 ? String.fromCharCode(97 + index) : `m${index}`;
    return mockMember(id, { position, ...options[id] });
  });
}

/** Answers without a call, for councils whose other phases are what is tested. */
export const done: Phase<"done"> = definePhase("done", { estimate: () => [] }, (ctx) =>
  ctx.conclude({ answer: "Done." }),
);

/** A council that makes one call to each member. */
export function askingOnce(...members: Model[]): AnyCouncil {
  return council()
    .members(...members)
    .phase(opinions())
    .phase(done);
}

export function codes({ caveats }: Pick<Verdict, "caveats">): string[] {
  return caveats.map(({ code }) => code);
}

/** A model that gives these replies in turn, and then the last for ever. */
export function saying(...replies: (string | Partial<ModelReply>)[]): MockModel {
  const model = mockModel("m", { price: { input: 1, output: 1 } });
  const generate: Model["generate"] = async (request, { onText }) => {
    const reply = replies[model.calls.push(request) - 1] ?? replies.at(-1);
    const whole = {
      text: "",
      finish: "stop" as const,
      usage: { inputTokens: 10, outputTokens: 10 },
      ...(typeof reply === "string" ? { text: reply } : reply),
    };
    for (const character of whole.text) onText(character);
    return whole;
  };
  return { ...model, generate };
}

/** What a phase gets when it puts one query to one model: the value, or the kind of failure. */
export async function askOnce<Value>(
  model: Model,
  query: Partial<Query<Value>> = {},
): Promise<{ value: Value } | { failed: string }> {
  const probe = definePhase("probe", {}, async (ctx) => {
    const outcomes = await Promise.all(ctx.members.map((seat) => ctx.ask(seat, { instructions: "Go.", ...query })));
    ctx.conclude({ answer: "Done." });
    return outcomes.map((outcome) => (outcome.ok ? { value: outcome.value } : { failed: outcome.cause.kind }));
  });
  const { phases } = await council().members(model).phase(probe).run(question, { clock: testClock() });
  return phases.probe[0] as { value: Value } | { failed: string };
}

export async function failureOf(result: Promise<unknown>): Promise<DeliberationError> {
  const error = await result.then(
    () => new Error("The run gave a verdict."),
    (reason: unknown) => reason,
  );
  if (!DeliberationError.is(error)) throw error;
  return error;
}

export async function eventsOf<V>(run: AsyncIterable<RunEvent<V>>): Promise<RunEvent<V>[]> {
  const events: RunEvent<V>[] = [];
  for await (const event of run) events.push(event);
  return events;
}

/** The text that a listener is left with. */
export function streamed(events: readonly RunEvent<unknown>[]): string {
  return events.reduce(
    (text, event) => (event.type === "answer" ? text + event.delta : event.type === "answer-reset" ? "" : text),
    "",
  );
}
