import { Halt, messageOf, SetupError } from "../base/errors.ts";
import type { Scope } from "../base/scope.ts";
import { failure } from "../engine/run/deliberate.ts";
import type { Plan } from "../engine/run/plan.ts";
import type { RunEntry } from "../record/entries.ts";
import { withContext } from "../setup/task.ts";

/** The first entry of a new run, with what the council's `.context()` gives for it. */
export async function withRetrieved({ context }: Plan, opening: RunEntry, scope: Scope): Promise<RunEntry> {
  if (!context) return opening;
  const { id, task, meta } = opening;
  const controller = new AbortController();
  let stopWatching = (): void => {};
  try {
    const attachments = await new Promise<Parameters<typeof withContext>[1]>((resolve, reject) => {
      stopWatching = scope.onClose(() => {
        controller.abort();
        reject();
      });
      if (!scope.cause) Promise.resolve(context({ task, meta, signal: controller.signal })).then(resolve, reject);
    });
    return { ...opening, task: withContext(task, attachments) };
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const halt = scope.cause
      ? new Halt("aborted", scope.cause.message)
      : new Halt("phase-failed", `The function given to .context() threw: ${messageOf(error)}`, [], error);
    throw failure(id, halt, []);
  } finally {
    stopWatching();
  }
}
