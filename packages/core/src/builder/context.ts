import { Halt, messageOf, SetupError } from "../base/errors.ts";
import { Scope } from "../base/scope.ts";
import type { Runtime } from "../engine/run/deliberate.ts";
import { failure } from "../engine/run/deliberate.ts";
import type { Plan } from "../engine/run/plan.ts";
import type { RunEntry } from "../record/entries.ts";
import { withContext } from "../setup/task.ts";

/** The first entry of a new run, with what the council's `.context()` gives for it. That may take as long as the budget's `seconds`. */
export async function withRetrieved(
  { context }: Plan,
  opening: RunEntry,
  { scope: run, clock, budget: { seconds } }: Pick<Runtime, "scope" | "clock" | "budget">,
): Promise<RunEntry> {
  if (!context) return opening;
  const { id, task, meta } = opening;
  const controller = new AbortController();
  const scope = new Scope(run);
  const outOfTime = { kind: "budget", message: `The budget of ${seconds} s ran out in .context().` } as const;
  if (seconds) scope.onClose(clock.after(seconds * 1000, () => scope.close(outOfTime)));
  try {
    const attachments = await new Promise<Parameters<typeof withContext>[1]>((resolve, reject) => {
      scope.onClose(() => {
        controller.abort();
        reject();
      });
      if (!scope.cause) Promise.resolve(context({ task, meta, signal: controller.signal })).then(resolve, reject);
    });
    return { ...opening, task: withContext(task, attachments) };
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const halt = scope.cause
      ? new Halt(scope.cause === outOfTime ? "budget" : "aborted", scope.cause.message)
      : new Halt("phase-failed", `The function given to .context() threw: ${messageOf(error)}`, [], error);
    throw failure(id, halt, []);
  } finally {
    scope.close();
  }
}
