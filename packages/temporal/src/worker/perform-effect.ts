import { type Entry, parseJournal, type Store } from "@enbanc/core";
import { type Dispatcher, deliberate, Journal, messageOf, type Runtime, systemClock } from "@enbanc/core/internal";
import { councilNamed } from "../councils.ts";
import type { EffectOrder, EffectResult } from "../messages.ts";
import { withHeartbeat } from "./heartbeat.ts";
import { storedLines } from "./journal.ts";

/** Replaying a journal calls no model, so a phase that takes this long is waiting for something else. */
const longestReplayMs = 60_000;

/** Recalls failures too, like a strict journal, but allows for the calls that are still out. */
class JournalSoFar extends Journal {
  override readonly strict = false;

  constructor(entries: readonly Entry[]) {
    super(entries, undefined, true);
  }
}

const neverSends: Dispatcher = (_model, _request, { scope }) =>
  new Promise((resolve) => scope.onClose((cause) => resolve({ cause })));

const neverRuns: Runtime["runTool"] = () => new Promise(() => {});

/**
 * Runs one effect that a phase gave to `ctx.record`. A closure cannot be sent to a worker, so the worker rebuilds it:
 * it runs the council over the journal so far, with no call, tool or other effect, until the phase hands it the one that
 * is wanted.
 */
export function performEffect(module: object, store: Store, order: EffectOrder): Promise<EffectResult> {
  return withHeartbeat(async (scope) => {
    const { plan } = councilNamed(module, order.council);
    const { run, entries } = parseJournal(await storedLines(store, order.id));
    const journal = new JournalSoFar(entries);
    const missed = (why: string): EffectResult => ({ thrown: `The worker could not reach ${order.key}. ${why}` });

    return new Promise<EffectResult>((resolve) => {
      const advice = "A phase must do the same each time that it runs on the same replies.";
      const stopWaiting = systemClock.after(longestReplayMs, () => resolve(missed(advice)));
      scope.onClose(stopWaiting);
      const perform = (key: string, effect: () => unknown): Promise<never> => {
        if (Object.hasOwn(order.thrown, key)) return Promise.reject(new Error(order.thrown[key]));
        if (key === order.key) {
          stopWaiting();
          resolve(resultOf(effect));
        }
        return new Promise((_resolve, reject) => scope.onClose(reject));
      };
      const runtime = {
        journal,
        perform,
        dispatch: neverSends,
        runTool: neverRuns,
        clock: systemClock,
        emit() {},
        budget: {},
        scope,
      };
      deliberate(plan, run, runtime).then(
        () => resolve(missed(advice)),
        (error: unknown) => resolve(missed(messageOf(error))),
      );
    });
  });
}

async function resultOf(effect: () => unknown): Promise<EffectResult> {
  try {
    return JSON.parse(JSON.stringify({ value: await effect() }));
  } catch (error) {
    return { thrown: messageOf(error) };
  }
}
