import { messageOf, type ToolRunner } from "@enbanc/core/internal";
import { CancellationScope, proxyActivities } from "@temporalio/workflow";
import type { Activities, RunRef } from "../messages.ts";
import { mostWorkers } from "./remote-calls.ts";

/** Makes each execution of a tool an activity. A tool's own failure is its output, so this retries only a lost worker. */
export function remoteTools({ council }: RunRef, heartbeatSeconds: number): ToolRunner {
  return (order, scope) => {
    const { runTool } = proxyActivities<Activities>({
      summary: order.name,
      // The engine keeps the tool's own deadline.
      startToCloseTimeout: "30 days",
      heartbeatTimeout: heartbeatSeconds * 1000,
      retry: { maximumAttempts: mostWorkers },
      cancellationType: "TRY_CANCEL",
    });
    const activity = new CancellationScope();
    const done = activity.run(() => runTool({ council, ...order }));
    const withdraw = scope.onClose(() => activity.cancel());
    return done
      .catch((error: Error) => ({ error: `No worker could run the tool: ${messageOf(error.cause ?? error)}` }))
      .finally(withdraw);
  };
}
