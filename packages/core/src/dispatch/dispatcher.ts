import type { Clock } from "../base/clock.ts";
import { ensured } from "../base/ensured.ts";
import type { Dispatcher } from "../engine/call/dispatch.ts";
import type { Model } from "../model/model.ts";
import type { Store } from "../record/store.ts";
import type { AttemptResult } from "./attempt.ts";
import { Gate, pause } from "./gate.ts";
import { Pace } from "./pace.ts";
import { Patience } from "./patience.ts";
import { race } from "./race.ts";
import { storedWaits } from "./stored-waits.ts";

const retries = { transient: 2, "rate-limit": 5 };
const firstBackoffMs = 500;
/** A host that asks for a longer wait has refused, and the seat's fallback should not be kept waiting. */
export const longestWaitMs = 60_000;

interface Host {
  gate: Gate;
  patience: Patience;
}

/** What this process has learned about hosts and models. Each clock has its own, so simulations teach it nothing. */
interface Lessons {
  hosts: Map<string, Host>;
  hostless: WeakMap<Model, Host>;
  paces: Map<string, Pace>;
  allPaces: Pace;
  /** The stores whose runs have been learned from. */
  studied: WeakSet<Store>;
}

const lessons = new WeakMap<Clock, Lessons>();

/**
 * The live half of a run: queues, deadlines, retries and racing. Dispatchers on one clock share what they learn.
 *
 * @param history The run's store and id. The store's last runs are read once, while a call waits on a little-known model.
 */
export function dispatcher(clock: Clock, history?: { store: Store; id: string }): Dispatcher {
  const { hosts, hostless, paces, allPaces, studied } = ensured(lessons, clock, () => ({
    hosts: new Map(),
    hostless: new WeakMap(),
    paces: new Map(),
    allPaces: new Pace(),
    studied: new WeakSet(),
  }));
  const paceOf = (id: string): Pace => ensured(paces, id, () => new Pace(allPaces));
  const onDoubt = (): void => {
    if (!history || studied.has(history.store)) return;
    studied.add(history.store);
    storedWaits(history.store, history.id).then(
      (stored) => {
        for (const [id, waits] of stored) paceOf(id).recall(waits);
      },
      // A history that cannot be read must not cost the run.
      () => {},
    );
  };

  return async (model, request, line) => {
    const newHost = (): Host => ({ gate: new Gate(clock, model.concurrency), patience: new Patience() });
    const host = model.host
      ? ensured(hosts, `${model.host} ${model.concurrency}`, newHost)
      : ensured(hostless, model, newHost);
    const { gate } = host;
    const pace = paceOf(model.id);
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
      const { result, ms } = await race({ model, request, line, clock, ...host, pace, timeoutMs, onDoubt, onResult });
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
