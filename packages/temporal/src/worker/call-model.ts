import { type Model, SetupError, type Store } from "@enbanc/core";
import { dispatcher, type Line, messageOf, type Scope, seatsOf, systemClock } from "@enbanc/core/internal";
import { activityInfo, getClient } from "@temporalio/activity";
import { councilNamed } from "../councils.ts";
import {
  type Activities,
  type AdmitRequest,
  admitUpdate,
  type CallOrder,
  type Grant,
  type Receipt,
} from "../messages.ts";
import { withHeartbeat } from "./heartbeat.ts";
import { announcingPauses, unpaused } from "./host-pauses.ts";
import { storedPrefixes } from "./stored-prefixes.ts";

/** The activity that makes one call, with core's own queues, deadline, retries and racing. */
export function modelCalls(module: object, store: Store): Activities["callModel"] {
  const dispatch = dispatcher(systemClock);
  const models = new Map<Model, Model>();
  const prefixFor = storedPrefixes(store);

  const modelFor = ({ council, model: { id, place } }: CallOrder): Model => {
    const model = seatsOf(councilNamed(module, council).plan).find((seat) => seat.id === place.seat)?.[place.as];
    if (model?.id !== id) throw new SetupError(`This worker's "${council}" does not seat ${id} as ${place.seat}.`);
    // A racing attempt would take no place in the host's queue.
    const race = model.concurrency ? false : model.race;
    if (!models.has(model)) models.set(model, { ...announcingPauses(model), race });
    return models.get(model) as Model;
  };

  const prepare = async (order: CallOrder) => ({ model: modelFor(order), brief: await prefixFor(order) });

  return (order) =>
    withHeartbeat(async (scope) => {
      const receipts: Receipt[] = [];
      const result = await prepare(order).then(
        ({ model, brief }) => dispatch(model, { ...order.request, brief }, lineFor(order, model, scope, receipts)),
        // Return the error: a throw would count as a lost worker and be charged for, though nothing was sent.
        (error: unknown) => ({ cause: { kind: "unknown", message: messageOf(error) } as const }),
      );
      return { result, receipts };
    });
}

/**
 * Connects the dispatcher to the workflow. The first attempt is already admitted, and each further one asks by an
 * update.
 */
function lineFor({ id, call, first, timeoutMs }: CallOrder, model: Model, scope: Scope, receipts: Receipt[]): Line {
  const workflow = getClient().workflow.getHandle(id, activityInfo().workflowExecution?.runId);
  const closed = new Promise<undefined>((resolve) => scope.onClose(() => resolve(undefined)));
  const prepaid = [first];

  const ask = (raced: boolean): Promise<Grant | undefined> =>
    workflow
      .executeUpdate<Grant | undefined, [AdmitRequest]>(admitUpdate, { args: [{ call, raced, receipts }] })
      // If the update fails, send nothing more. The workflow will make the call again.
      .catch(() => void (raced || scope.close()));

  return {
    scope,
    timeoutMs,
    onText() {},
    onRestart() {},
    async admit(attempt, raced) {
      const grant = prepaid.pop() ?? (await Promise.race([ask(raced), closed]));
      if (!grant) return undefined;
      const { ticket, maxOutputTokens } = grant;
      const release = (): void => void receipts.push({ ticket });
      await Promise.race([unpaused(model), closed]);
      if (attempt.cause) return void release();
      const at = Date.now();
      return {
        maxOutputTokens,
        release,
        settle: (report) => void receipts.push({ ticket, report: { ...report, timing: { at, ms: Date.now() - at } } }),
      };
    },
  };
}
