import type { Dispatcher } from "../engine/dispatch.ts";
import type { Model } from "../model/model.ts";
import type { AttemptResult } from "./attempt.ts";
import type { Clock } from "./clock.ts";
import { Gate, pause } from "./gate.ts";
import { Pace } from "./pace.ts";
import { race } from "./race.ts";

const retries = { transient: 2, "rate-limit": 5 };
const firstBackoffMs = 500;
/** A host that asks for a longer wait has refused, and the seat's fallback should not be kept waiting. */
export const longestWaitMs = 60_000;

/** What this process has learned about hosts and models. Each clock has its own, so simulations teach it nothing. */
interface Lessons {
  hosts: Map<string, Gate>;
  hostless: WeakMap<Model, Gate>;
  paces: Map<string, Pace>;
}

const lessons = new WeakMap<Clock, Lessons>();

function ensured<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): void },
  key: Key,
  make: () => Value,
): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

/** The live half of a run: queues, deadlines, retries and racing. Dispatchers on one clock share what they learn. */
export function dispatcher(clock: Clock): Dispatcher {
  const { hosts, hostless, paces } = ensured(lessons, clock, () => ({
    hosts: new Map(),
    hostless: new WeakMap(),
    paces: new Map(),
  }));

  return async (model, request, line) => {
    const newGate = (): Gate => new Gate(clock, model.concurrency);
    const gate = model.host
      ? ensured(hosts, `${model.host} ${model.concurrency}`, newGate)
      : ensured(hostless, model, newGate);
    const pace = ensured(paces, model.id, () => new Pace());
    const used = { transient: 0, "rate-limit": 0 };
    let timeoutMs = line.timeoutMs;
    let waitMs = 0;

    const onResult = (result: AttemptResult): void => {
      if ("text" in result) gate.succeeded();
      else if (result.cause.kind === "transient" || result.cause.kind === "rate-limit") {
        const { kind } = result.cause;
        waitMs = result.retryAfterMs ?? firstBackoffMs * 2 ** used[kind] * (0.75 + Math.random() / 2);
        const wasCrowded = kind === "rate-limit" && waitMs <= longestWaitMs && gate.refused(waitMs);
        if (!wasCrowded) used[kind] += 1;
      }
    };

    while (true) {
      const { result, ms } = await race({ model, request, line, clock, gate, pace, timeoutMs, onResult });
      if ("text" in result) return result;
      const { cause } = result;
      if (cause.kind !== "transient" && cause.kind !== "rate-limit") return { cause };
      timeoutMs -= ms + waitMs;
      if (used[cause.kind] > retries[cause.kind] || waitMs > longestWaitMs || timeoutMs <= 0) return { cause };
      line.onRestart();
      await pause(clock, waitMs, line.scope);
    }
  };
}
