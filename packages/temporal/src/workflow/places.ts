import type { ModelInfo } from "@enbanc/core";
import type { Scope } from "@enbanc/core/internal";
import { WorkflowExecutionAlreadyStartedError } from "@temporalio/common";
import { getExternalWorkflowHandle, setHandler, sleep, startChild, workflowInfo } from "@temporalio/workflow";
import { type Claim, hostQueue, join, leave, proceed } from "./host-queue.ts";

/** Joins and leaves the hosts' queues for one workflow. */
export class Places {
  readonly #waiting = new Map<string, () => void>();
  #claims = 0;

  constructor() {
    setHandler(proceed, (claim) => this.#waiting.get(claim)?.());
  }

  /**
   * Waits for a place if the model has a `concurrency`, or until the scope closes. Resolves to a function that frees
   * the place.
   */
  async take({ id, host = id, concurrency }: ModelInfo, scope: Scope): Promise<() => Promise<void>> {
    if (!concurrency) return async () => {};
    const { taskQueue, workflowId, runId } = workflowInfo();
    const queueId = `${taskQueue}:queue:${host}:${concurrency}`;
    const claim = `${runId}/${++this.#claims}`;
    const turn = new Promise<unknown>((resolve) => {
      this.#waiting.set(claim, () => resolve(undefined));
      scope.onClose(resolve);
    });
    await enqueue(queueId, concurrency, { workflowId, runId, claim });
    await turn;
    this.#waiting.delete(claim);
    return () =>
      getExternalWorkflowHandle(queueId)
        .signal(leave, claim)
        // A queue that is gone holds no place.
        .catch(() => {});
  }
}

/** Joins a queue, starting it if it is not running. */
async function enqueue(workflowId: string, width: number, claim: Claim): Promise<void> {
  for (let tries = 0; ; tries++) {
    try {
      return await getExternalWorkflowHandle(workflowId).signal(join, claim);
    } catch {
      if (tries) await sleep(1000);
      await startChild(hostQueue, { workflowId, args: [width], parentClosePolicy: "ABANDON" }).catch((error) => {
        if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error;
      });
    }
  }
}
