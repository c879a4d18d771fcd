import type { CallResult, Cause, Model, ModelRequest } from "@enbanc/core";
import {
  charactersIn,
  type Dispatcher,
  type Line,
  messageOf,
  overBudget,
  Scope,
  type Ticket,
} from "@enbanc/core/internal";
import { CancellationScope, defineUpdate, isCancellation, proxyActivities, setHandler } from "@temporalio/workflow";
import {
  type Activities,
  type AdmitRequest,
  admitUpdate,
  type Grant,
  type Receipt,
  type RemoteModel,
  type RunRef,
} from "../messages.ts";
import { Places } from "./places.ts";

/** How many workers may be lost under one call or effect before it fails. */
export const mostWorkers = 3;

/** The `generate` of a seated model, in a workflow. */
export function onWorker(): never {
  throw new Error("On a cluster, a phase reaches a model only through ctx.ask or ctx.gather.");
}

/** The tickets that one activity holds. */
class Account {
  readonly scope: Scope;
  readonly #tickets = new Map<number, Ticket>();
  #issued = 0;

  constructor(private readonly line: Line) {
    this.scope = new Scope(line.scope);
  }

  async admit(raced: boolean): Promise<Grant | undefined> {
    const ticket = await this.line.admit(this.scope, raced);
    if (!ticket || this.scope.cause) return void ticket?.release();
    this.#tickets.set(++this.#issued, ticket);
    return { ticket: this.#issued, maxOutputTokens: ticket.maxOutputTokens };
  }

  enter(receipts: readonly Receipt[]): void {
    for (const { ticket, report } of receipts) {
      if (report) this.#tickets.get(ticket)?.settle(report);
      else this.#tickets.get(ticket)?.release();
      this.#tickets.delete(ticket);
    }
  }

  /** After a lost worker, charges each open ticket in full, since it may have been sent. Otherwise releases them. */
  close(loss?: Cause): void {
    this.scope.close();
    const report = loss && { cause: loss, billable: true };
    this.enter([...this.#tickets.keys()].map((ticket) => ({ ticket, report })));
  }
}

/** Makes each call an activity. Only the dispatcher in that activity retries a model; this retries only a lost worker. */
export function remoteDispatcher({ council, id }: RunRef, heartbeatSeconds: number): Dispatcher {
  const accounts = new Map<number, Account>();
  const places = new Places();
  let calls = 0;

  setHandler(defineUpdate<Grant | undefined, [AdmitRequest]>(admitUpdate), ({ call, raced, receipts }) => {
    accounts.get(call)?.enter(receipts);
    return accounts.get(call)?.admit(raced);
  });

  const onOneWorker = async (
    model: RemoteModel,
    { brief, ...request }: ModelRequest,
    line: Line,
  ): Promise<CallResult | { loss: Cause }> => {
    const account = new Account(line);
    const first = await account.admit(false);
    if (!first) {
      const cause = account.scope.cause ?? overBudget;
      account.close();
      return { cause };
    }
    const call = ++calls;
    const { callModel } = proxyActivities<Activities>({
      summary: `${request.phase}: ${request.seat}`.slice(0, 100),
      // The call's own deadline leaves out time in a queue, so the dispatcher keeps it.
      startToCloseTimeout: "30 days",
      heartbeatTimeout: heartbeatSeconds * 1000,
      // A second try at the activity would spend money that the budget had not admitted.
      retry: { maximumAttempts: 1 },
      cancellationType: "WAIT_CANCELLATION_COMPLETED",
    });
    const order = { council, id, call, first, request, briefSize: charactersIn(brief), timeoutMs: line.timeoutMs };
    const activity = new CancellationScope();
    const done = activity.run(() => callModel({ ...order, model: { id: model.id, place: model.place } }));
    const withdraw = line.scope.onClose(() => activity.cancel());
    accounts.set(call, account);
    try {
      const { result, receipts } = await done;
      account.enter(receipts);
      account.close();
      const wasStopped = "cause" in result && result.cause.kind === "cancelled";
      return wasStopped ? { loss: lost("It had to stop.") } : result;
    } catch (error) {
      const loss = lost(messageOf(Object(error).cause ?? error));
      // An activity that started always returns, so a cancelled one never started and is not charged.
      account.close(isCancellation(error) ? undefined : loss);
      return { loss };
    } finally {
      withdraw();
      accounts.delete(call);
    }
  };

  return async (model, request, line) => {
    if (model.generate !== onWorker) {
      throw new Error(`A phase asked "${request.seat}" with a model that has no seat. Seat it, such as with .bench().`);
    }
    const leave = await places.take(model, line.scope);
    try {
      for (let workers = 1; ; workers++) {
        const ending = await onOneWorker(model as Model & RemoteModel, request, line);
        if (!("loss" in ending)) return ending;
        if (line.scope.cause || workers === mostWorkers) return { cause: line.scope.cause ?? ending.loss };
      }
    } finally {
      await leave();
    }
  };
}

function lost(reason: string): Cause {
  return { kind: "transient", message: `The call was lost with its worker: ${reason}` };
}
