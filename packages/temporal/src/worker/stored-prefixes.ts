import { type Part, parseJournal, type Store } from "@enbanc/core";
import { charactersIn, prefixOf } from "@enbanc/core/internal";
import { activityInfo } from "@temporalio/activity";
import type { CallOrder } from "../messages.ts";
import { withRetries } from "../with-retries.ts";
import { storedLines } from "./journal.ts";

/** How long a run's prompt prefixes are kept for its next call. */
const keptMs = 30_000;

/** Finds the question and attachments that go before a call's prompt. */
export function storedPrefixes(store: Store): (order: CallOrder) => Promise<Part[]> {
  const kept = new Map<unknown, Promise<Part[][]>>();

  const read = async (id: string): Promise<Part[][]> => {
    const lines = await withRetries(() => storedLines(store, id));
    const { parts, short } = prefixOf(parseJournal(lines.slice(0, 1)).run.task);
    return short ? [parts, short.parts] : [parts];
  };

  return async ({ id, briefSize }) => {
    const key = activityInfo().workflowExecution?.runId;
    let prefixes = kept.get(key);
    if (!prefixes) {
      prefixes = read(id);
      kept.set(key, prefixes);
      prefixes.catch(() => kept.delete(key));
      setTimeout(() => kept.delete(key), keptMs).unref();
    }
    const brief = (await prefixes).find((parts) => charactersIn(parts) === briefSize);
    if (brief) return brief;
    throw new Error("This worker words the question differently from the workflow. Run one release on all workers.");
  };
}
