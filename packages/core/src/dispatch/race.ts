import type { Line } from "../engine/dispatch.ts";
import type { Cause } from "../engine/errors.ts";
import { Scope } from "../engine/scope.ts";
import type { Model, ModelRequest } from "../model/model.ts";
import { type AttemptResult, send } from "./attempt.ts";
import type { Clock } from "./clock.ts";
import type { Gate } from "./gate.ts";
import type { Pace } from "./pace.ts";

const mostRacers = 3;

const overBudget: Cause = { kind: "budget", message: "The budget has no room for this call." };
const overtaken: Cause = { kind: "cancelled", message: "Another attempt answered first." };

export interface Race {
  model: Model;
  request: ModelRequest;
  line: Line;
  clock: Clock;
  gate: Gate;
  pace: Pace;
  /** What is left of the call's deadline. It runs from when the first attempt is sent. */
  timeoutMs: number;
  /** Called while the attempt still holds its place at the gate. */
  onResult(result: AttemptResult): void;
}

/**
 * Sends an attempt, and another beside it if it stays silent far past the model's norm. The first to show life stops
 * the rest, so output is paid for once. Resolves to the result and the time that it took, queues aside.
 */
export async function race({
  model,
  request,
  line,
  clock,
  gate,
  pace,
  timeoutMs,
  onResult,
}: Race): Promise<{ result: AttemptResult; ms: number }> {
  const scope = new Scope(line.scope);
  /** Open until an attempt shows life. */
  const silence = new Scope(scope);
  const racers = new Set<Scope>();
  const runs: Promise<void>[] = [];
  const inputSize = request.brief.reduce(
    (sum, part) => sum + (part.type === "text" ? part.text : part.data).length,
    request.prompt.length,
  );
  let sentAt: number | undefined;
  let result: AttemptResult | undefined;

  const watch = (): void => {
    if (sentAt === undefined) {
      sentAt = clock.now();
      const message = `No whole reply came within ${line.timeoutMs / 1000} s.`;
      scope.onClose(clock.after(timeoutMs, () => scope.close({ kind: "timeout", message })));
    }
    const stallMs =
      model.race === false || runs.length >= mostRacers ? undefined : pace.stallMs(inputSize, model.reasoning === true);
    if (stallMs !== undefined) silence.onClose(clock.after(stallMs * runs.length, () => runs.push(run(true))));
  };

  const attempt = async (own: Scope, raced: boolean): Promise<void> => {
    const ticket = await line.admit(own, raced);
    if (!ticket) return;
    watch();
    const onAlive = (waitMs: number): void => {
      pace.learn(waitMs, inputSize);
      silence.close();
      for (const other of racers) if (other !== own) other.close(overtaken);
    };
    const outcome = await send({ model, request, ticket, clock, scope: own, onAlive, onText: line.onText });
    if ("cause" in outcome && outcome.cause === overtaken) return;
    onResult(outcome);
    if (!result || !("text" in result)) result = outcome;
    if ("text" in outcome) scope.close(overtaken);
  };

  const run = async (raced: boolean): Promise<void> => {
    const own = new Scope(scope);
    racers.add(own);
    if (await gate.enter(own, !raced)) await attempt(own, raced).finally(() => gate.leave());
    racers.delete(own);
  };

  runs.push(run(false));
  for (const running of runs) await running;
  const ended = result ?? { cause: scope.cause ?? overBudget };
  scope.close();
  return { result: ended, ms: clock.now() - (sentAt ?? clock.now()) };
}
