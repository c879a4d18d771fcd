/** A host's "retry after" is a workflow that runs for that long. While it does, no worker sends to the host. */
import { type Model, ModelError } from "@enbanc/core";
import { longestWaitMs } from "@enbanc/core/internal";
import { activityInfo, getClient } from "@temporalio/activity";
import { infoOf } from "./journal.ts";

const pauseId = ({ host, id }: Model): string => `${activityInfo().taskQueue}:pause:${host ?? id}`;

/** The model, made to tell every worker when its host asks for a wait. */
export function announcingPauses(model: Model): Model {
  const announce = async (error: unknown): Promise<never> => {
    const ms = ModelError.is(error) && error.kind === "rate-limit" && error.details.retryAfterMs;
    if (ms && ms <= longestWaitMs) {
      await getClient()
        .workflow.start("hostPause", {
          args: [ms],
          workflowId: pauseId(model),
          taskQueue: activityInfo().taskQueue,
          workflowIdConflictPolicy: "USE_EXISTING",
        })
        // This worker's own dispatcher waits either way.
        .catch(() => {});
    }
    throw error;
  };
  return { ...infoOf(model), generate: (request, options) => model.generate(request, options).catch(announce) };
}

/** Resolves once the model's host is not paused. With no such workflow, that is at once. */
export async function unpaused(model: Model): Promise<void> {
  await getClient()
    .workflow.getHandle(pauseId(model))
    .result()
    .catch(() => {});
}
