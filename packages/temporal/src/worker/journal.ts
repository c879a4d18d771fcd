import { type Model, parseJournal, type Seat, SetupError, type Store } from "@enbanc/core";
import { checkSame, describeTools, mergeBudget, withLock } from "@enbanc/core/internal";
import { ApplicationFailure } from "@temporalio/activity";
import { councilNamed, outlineOf } from "../councils.ts";
import type { OpenedRun, RemoteSeat, WorkflowInput } from "../messages.ts";
import { withHeartbeat } from "./heartbeat.ts";

export async function storedLines(store: Store, id: string): Promise<readonly string[]> {
  const lines = await store.read(id);
  if (lines?.length) return lines;
  throw new SetupError(`The worker's store has no run "${id}". Clients and workers must share one store.`);
}

/** Reads a run's journal, and describes the council as this worker has it. */
export function open(module: object, store: Store, input: WorkflowInput, heartbeatSeconds: number): Promise<OpenedRun> {
  return withHeartbeat(async () => {
    const { plan, caps } = councilNamed(module, input.council);
    const lines = await storedLines(store, input.id);
    checkSame(plan, parseJournal(lines).run);
    const { members, chair, bench } = plan;
    return {
      lines,
      outline: outlineOf(plan),
      members: members.map(remoteSeat),
      chair: chair && remoteSeat(chair),
      pools: Object.fromEntries(Object.entries(bench.pools).map(([name, pool]) => [name, pool.map(remoteSeat)])),
      sit: bench.sit,
      tools: describeTools(plan),
      budget: mergeBudget(caps, input.budget),
      heartbeatSeconds,
    };
  });
}

function remoteSeat({ model, fallback, tools: _, ...seat }: Seat): RemoteSeat {
  return {
    ...seat,
    model: { ...infoOf(model), place: { seat: seat.id, as: "model" } },
    fallback: fallback && { ...infoOf(fallback), place: { seat: seat.id, as: "fallback" } },
  };
}

/** Named fields only: whatever else a model object holds, such as a key, stays on the worker. */
export function infoOf({
  id,
  maker,
  price,
  limits,
  reasoning,
  small,
  uses,
  host,
  concurrency,
  race,
}: Model): Omit<Model, "generate"> {
  return { id, maker, price, limits, reasoning, small, uses, host, concurrency, race };
}

/** Appends what an earlier try at the same save has not. */
export function save(store: Store, id: string, from: number, lines: readonly string[]): Promise<void> {
  return withHeartbeat(() =>
    withLock(store, id, async () => {
      const stored = (await store.read(id)) ?? [];
      const done = stored.slice(from);
      if (stored.length < from || done.some((line, index) => line !== lines[index])) {
        throw ApplicationFailure.nonRetryable(`Something else has changed the journal of the run "${id}".`);
      }
      if (done.length < lines.length) await store.append(id, lines.slice(done.length));
    }),
  );
}
