import type { Clock } from "../../base/clock.ts";
import { Halt, messageOf, SetupError } from "../../base/errors.ts";
import { Scope } from "../../base/scope.ts";
import { prefixOf } from "../../prompt/prefix.ts";
import { DeliberationError } from "../../record/deliberation-error.ts";
import type { Entry, RunEntry } from "../../record/entries.ts";
import type { RunEvent } from "../../record/events.ts";
import { spendingOf, toRecord, usageOf } from "../../record/record.ts";
import { AnswerStream } from "../../reply/answer-stream.ts";
import { typedOutput } from "../../setup/output.ts";
import { seatsOf } from "../../setup/panel.ts";
import { heldTools } from "../../setup/toolbox.ts";
import { assemble } from "../../verdict/assemble.ts";
import type { Verdict } from "../../verdict/verdict.ts";
import { type Budget, RunBudget } from "../budget/budget.ts";
import { cachingModels, estimateOf } from "../budget/estimate.ts";
import type { Dispatcher } from "../call/dispatch.ts";
import type { Journal } from "../call/journal.ts";
import type { RunState } from "../call/run-state.ts";
import { localTools } from "../call/run-tool.ts";
import { aliasesOf, resumeEntry } from "./opening.ts";
import { demandsOf, type Plan } from "./plan.ts";
import { runPhases } from "./run-phases.ts";
import { likelySteps, stepsOf } from "./steps.ts";

/** All that the engine takes from outside. Given the same journal, it does the same. */
export interface Runtime {
  /** Empty for a new run. */
  journal: Journal;
  dispatch: Dispatcher;
  /** Runs a side effect given to `ctx.record`. By default it is called here and now. */
  perform?: RunState["perform"];
  /** Executes a tool. By default it runs in this process. */
  runTool?: RunState["runTool"];
  clock: Clock;
  emit(event: RunEvent): void;
  budget: Budget;
  /** Closing it aborts the run. */
  scope: Scope;
}

/** The share of a time budget after which only the verdict may be worked on. */
const argumentShare = 0.75;

/** Runs a council to its verdict, as the journal holds it, or rejects with a `DeliberationError`. Either way it leaves nothing running. */
export async function deliberate(plan: Plan, run: RunEntry, runtime: Runtime): Promise<Verdict<unknown>> {
  const { journal, clock, emit, budget } = runtime;
  const { protocol: _protocol, options: _options, context: _context, phases, ...panel } = plan;
  const setup = { ...panel, output: panel.output && typedOutput(panel.output), task: run.task };
  const prefix = prefixOf(run.task, run.at);
  const steps = stepsOf(phases, setup);
  const resumed = journal.entries.length > 0;

  let reason: Halt | undefined;
  const scope = new Scope();
  const halt = (why: Halt): void => {
    if (!scope.cause) reason = why;
    scope.close();
  };
  const state: RunState = {
    setup,
    seed: run.seed,
    aliases: aliasesOf(plan.members, run.task, run.seed),
    prefix,
    caching: cachingModels(steps, prefix),
    journal,
    runBudget: new RunBudget(budget, spendingOf(journal.entries)),
    answer: new AnswerStream(emit),
    clock,
    dispatch: runtime.dispatch,
    perform: runtime.perform ?? ((_key, effect) => effect()),
    runTool: runtime.runTool ?? localTools(plan),
    hasTools: heldTools(plan).length > 0,
    lookups: new Map(),
    sources: new Map(),
    retrievedBy: new Map(),
    unseenLinks: new Map(),
    briefing: [],
    emit,
    halt,
    scope,
    argument: new Scope(),
    presence: new Map(),
    blinded: new Map(),
    measures: new Map(),
    keys: new Set(),
    calls: new Set(),
  };

  try {
    const unpriced = seatsOf(plan)
      .flatMap(({ model, fallback = model }) => [model, fallback])
      .filter(({ price }) => !price);
    state.runBudget.open(
      estimateOf(likelySteps(phases, setup), prefix),
      [...new Set(unpriced.map(({ id }) => id))],
      resumed,
    );
    await journal.append(resumed ? resumeEntry(plan, clock.now()) : run);
    emit({ type: "run-start", id: run.id, protocol: run.protocol, seats: run.seats, at: clock.now(), resumed });
    scope.onClose(runtime.scope.onClose(({ message }) => halt(new Halt("aborted", message))));
    if (budget.seconds)
      limitTime(
        state,
        budget.seconds,
        steps.some(({ final }) => final),
      );

    const halted = new Promise<undefined>((resolve) => scope.onClose(() => resolve(undefined)));
    const finished = await Promise.race([runPhases(state, phases), halted]);
    await drain(state);
    if (!finished || reason) throw reason;

    const verdict = assemble(setup, run, finished, usageOf(journal.entries), (caveat) =>
      emit({ type: "caveat", ...caveat }),
    );
    await journal.append({ type: "verdict", at: clock.now(), verdict, demands: demandsOf(plan) });
    state.answer.commit(verdict.answer);
    return verdict;
  } catch (error) {
    await drain(state);
    state.answer.reset();
    const why = reason ?? (error instanceof Halt ? error : new Halt("phase-failed", messageOf(error), [], error));
    const { code, message, blame } = why;
    if (journal.entries.length) {
      await journal.append({ type: "failed", at: clock.now(), code, message, causes: [...blame] }).catch(() => {});
    }
    throw error instanceof SetupError ? error : failure(run.id, why, journal.entries);
  }
}

function limitTime({ scope, argument, clock, halt }: RunState, seconds: number, holdBack: boolean): void {
  const message = `The budget of ${seconds} s ran out.`;
  scope.onClose(clock.after(seconds * 1000, () => halt(new Halt("budget", message))));
  const stopArguing = (): void =>
    argument.close({ kind: "budget", message: `The rest of the ${seconds} s budget was needed for the verdict.` });
  if (holdBack) scope.onClose(clock.after(seconds * 1000 * argumentShare, stopArguing));
}

/** Stops every call and waits until each has been accounted for. */
async function drain({ scope, calls, runBudget }: RunState): Promise<void> {
  scope.close();
  await Promise.allSettled(calls);
  runBudget.close();
}

export function failure(
  runId: string,
  { code, message, blame, cause }: Halt,
  entries: readonly Entry[],
): DeliberationError {
  const causes = blame.map(({ key: _, ...seatCause }) => seatCause);
  const record = entries.length ? toRecord(entries) : undefined;
  return new DeliberationError(code, message, { runId, causes, usage: usageOf(entries), record, cause });
}
