import { aliasTitle, redactIdentity, redactRole } from "../../anonymity/index.ts";
import { haltFor } from "../../base/errors.ts";
import { getOrInsert } from "../../base/get-or-insert.ts";
import type { Json } from "../../base/json.ts";
import { draw, shuffled } from "../../base/random.ts";
import type { Scope } from "../../base/scope.ts";
import type { Exhibit } from "../../model/model.ts";
import type { Schema } from "../../reply/schema.ts";
import type { TypedOutput } from "../../setup/output.ts";
import { type Case, seatsOf } from "../../setup/panel.ts";
import type { Seat } from "../../setup/seat.ts";
import { type Conclusion, extended, merged } from "../../verdict/conclusion.ts";
import { type Standing, standing } from "../../verdict/standing.ts";
import type { Caveat, Verdict } from "../../verdict/verdict.ts";
import { ask } from "../call/ask.ts";
import type { Failure, Outcome, Query } from "../call/query.ts";
import { recordEffect } from "../call/record-effect.ts";
import type { RunState } from "../call/run-state.ts";
import { waitFor } from "../call/wait-for.ts";
import { type Gathered, type GatherOptions, gather, type Queries } from "./gather.ts";
import type { PhaseLog } from "./phase-log.ts";

/** The phase that this one overlaps, which may still be running. */
export interface Earlier<Output> {
  /** That seat's item of the phase's output, as soon as it is shared. Undefined if the seat has none. */
  seat(id: string): Promise<(Output extends readonly (infer Item)[] ? Item : unknown) | undefined>;
  /** The whole output, once the phase has finished. */
  all(): Promise<Output>;
}

/** A phase's only way to the world. */
export interface PhaseContext<Needs = unknown, Overlapped = unknown> extends Case {
  /** The run's id, and whatever its caller passed as `meta`. */
  readonly id: string;
  readonly meta: unknown;
  /** Aborts when the run is aborted, or ends in any other way. */
  readonly signal: AbortSignal;
  /** The typed result that the caller asked for. Ask for it with this `schema`, which leaves a value in its input form. */
  readonly output?: TypedOutput;
  /** The outputs of the phases before this one, by name. */
  readonly phases: Needs;
  readonly earlier: Earlier<Overlapped>;
  /** What the finished phases before this one have concluded, and the consensus and dissent that follow so far. */
  readonly conclusion: Standing;
  /** What they have entered for later readers. */
  readonly exhibits: readonly Exhibit[];

  /** Asks one seat. Its failure is a value, and a caveat of the verdict. */
  ask<Value = string>(seat: Seat, query: Query<Value>): Promise<Outcome<Value>>;
  /** Asks many seats at once. */
  gather<Value = string>(
    seats: readonly Seat[],
    queries: Queries<Value>,
    options?: GatherOptions<Value>,
  ): Promise<Gathered<Value>>;
  /** Runs a side effect once and journals its JSON result. A resumed run gets the result without the effect. */
  record<Value>(key: string, effect: (run: { signal: AbortSignal }) => Value | Promise<Value>): Promise<Json<Value>>;
  /** Pauses the run until `resume(id, { input: { [name]: value } })`, and gives that value. `payload` is JSON for whoever answers. */
  waitFor<Value>(name: string, schema: Schema<Value>, payload?: unknown): Promise<Value>;

  /** A number in [0, 1), fixed by the run's seed and the key. */
  random(key: string): number;
  shuffle<Item>(key: string, items: readonly Item[]): Item[];

  /** The label under which readers know a member or the sealed answer, such as "B". */
  alias(seat: string): string;
  /** The id of the seat behind a label. */
  seatOf(label: string): string;
  /** A seat's text as others may read it: under its alias, with self-identification removed. */
  blind(seat: string, text: string): Exhibit;

  /** Hands one seat's item of this phase's output, or its absence, to an overlapping phase ahead of the rest. */
  share(seat: string, item: unknown): void;
  /** Puts material before the chair, the judges and any other later phase that reads `ctx.exhibits`. */
  enter(...exhibits: Exhibit[]): void;
  /** Reports facts, such as the answer and whose conclusion it shares. The verdict is derived from them. */
  conclude(conclusion: Conclusion): void;
  /** Adds a caveat to the verdict, and lowers its status if one is given. */
  caveat(caveat: Caveat, status?: Exclude<Verdict["status"], "complete">): void;
  /** Sends JSON to listeners, as a `custom` event. */
  emit(name: string, data?: unknown): void;
  /** Ends the run without a verdict. Resuming it asks the failed seats again. */
  fail(code: "no-quorum" | "no-answer", message: string, failures?: readonly Failure[]): never;
}

/** What a phase can see of the phases around it. */
export interface Surroundings {
  outputs(): Record<string, unknown>;
  logs(): PhaseLog[];
  earlier: Earlier<never>;
  share(seat: string, item: unknown): void;
}

export function contextFor(
  state: RunState,
  log: PhaseLog,
  scope: Scope,
  around: Surroundings,
): PhaseContext<never, never> {
  const { setup, seed, aliases } = state;
  const { phase } = log;
  const labels = new Map(Object.entries(aliases).map(([label, seat]) => [seat, label]));
  let known: { phases: number; standing: Standing } | undefined;
  let controller: AbortController | undefined;
  const signal = (): AbortSignal => {
    if (!controller) {
      controller = new AbortController();
      state.scope.onClose(() => controller?.abort(new Error("The run has ended.")));
    }
    return controller.signal;
  };
  /** A phase may walk away from a promise, which must not then crash the process. */
  const guarded = <Value>(work: () => Promise<Value>): Promise<Value> => {
    const promise = (async () => {
      scope.checkOpen();
      return work();
    })();
    promise.catch(() => {});
    return promise;
  };

  return {
    ...setup,
    id: state.id,
    meta: state.meta,
    get signal() {
      return signal();
    },
    get phases() {
      return around.outputs() as never;
    },
    get conclusion() {
      const conclusions = around.logs().map(({ conclusion }) => conclusion);
      if (known?.phases !== conclusions.length) {
        const miscited = around
          .logs()
          .flatMap(({ caveats }) => caveats)
          .flatMap(({ caveat: { code, seat } }) => (code === "unsupported-citation" && seat ? seat : []));
        const facts = { seated: setup.members.length, miscited, ...merged(conclusions, !!setup.output) };
        known = { phases: conclusions.length, standing: standing(facts, setup.output) };
      }
      return known.standing;
    },
    get exhibits() {
      return around.logs().flatMap(({ exhibits }) => exhibits);
    },
    earlier: around.earlier,

    ask: (seat, query) =>
      guarded(async () => {
        const asked = await ask(state, phase, seat, query, scope);
        scope.checkOpen();
        return log.enter(asked);
      }),
    gather: (seats, queries, options = {}) => guarded(() => gather(state, log, scope, seats, queries, options)),
    record: (name, effect) =>
      guarded(async () => {
        const value = await recordEffect(state, `${phase}/${name}`, () => effect({ signal: signal() }));
        scope.checkOpen();
        return value;
      }),
    waitFor: (name, schema, payload) => guarded(() => waitFor(state, scope, name, schema, payload)),

    random: (key) => draw(seed, `${phase}/${key}`),
    shuffle: (key, items) => shuffled(seed, `${phase}/${key}`, items),

    alias: (seat) => labels.get(seat) ?? unknown(`"${seat}" is not a member, so it has no alias.`),
    seatOf: (label) => aliases[label] ?? unknown(`No seat has the label "${label}".`),
    blind(id, text) {
      const label = labels.get(id);
      const texts = getOrInsert(state.blinded, id, () => new Map<string, string>());
      const blinded = getOrInsert(texts, text, () => withoutAuthor(setup, id, text));
      return label ? { title: aliasTitle(label), label, text: blinded } : { title: "A judge", text: blinded };
    },

    share: around.share,
    enter: (...exhibits) => void log.exhibits.push(...exhibits),
    conclude(conclusion) {
      log.conclusion = extended(log.conclusion, conclusion, !!setup.output);
    },
    caveat: (caveat, status) => log.caveat(caveat, status),
    emit: (name, data = null) => state.emit({ type: "custom", phase, name, data }),
    fail(code, message, failures = []) {
      throw haltFor(code, message, failures);
    },
  };
}

function withoutAuthor(setup: Case, id: string, text: string): string {
  const seat = seatsOf(setup).find((candidate) => candidate.id === id);
  const own = redactRole(redactIdentity(text, seat?.model), seat?.role);
  return seat?.fallback ? redactIdentity(own, seat.fallback) : own;
}

function unknown(message: string): never {
  throw new Error(message);
}
