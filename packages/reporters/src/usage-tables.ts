import { type AttemptEntry, entriesOf, type RunRecord } from "@enbanc/core";
import { callInWords } from "./evidence.ts";
import { briefCost, counted, duration } from "./wording.ts";

/** Plain text, for any format to lay out. */
export type Table = [header: string[], rows: (string | number)[][]];

export function costOfAttempts(attempts: readonly AttemptEntry[]): string {
  const pricedUsd = attempts.reduce((sum, { usd }) => sum + (usd ?? 0), 0);
  const cost = briefCost({ usd: attempts.some(({ usd }) => usd === null) ? null : pricedUsd, pricedUsd });
  return attempts.some(({ assumed, usd }) => assumed && usd) ? `about ${cost}` : cost;
}

export function tokensOf(attempts: readonly AttemptEntry[], kind: "inputTokens" | "outputTokens"): string {
  const tokens = attempts.reduce((sum, { usage }) => sum + usage[kind], 0).toLocaleString("en-US");
  return attempts.some(({ assumed }) => assumed) ? `about ${tokens}` : tokens;
}

export function panelTable({ run, verdict, entries }: RunRecord): Table {
  const attempts = entriesOf(entries, "attempt");
  const blocs = verdict?.consensus?.blocs ?? [];
  const seats = new Set([...run.seats.map(({ id }) => id), ...attempts.map(({ seat }) => seat)]);
  const rows = [...seats].map((id) => {
    const own = attempts.filter(({ seat }) => seat === id);
    const seated = run.seats.find((seat) => seat.id === id);
    const ended = verdict?.seats.find((seat) => seat.id === id);
    const model = ended?.model ?? own.at(-1)?.model ?? seated?.model.id ?? id;
    const sofar = own.some(({ cause }) => !cause) ? "answered" : own.length ? "no reply" : "not asked";
    const bloc = blocs.findIndex((members) => members.includes(id));
    const notes = [id.includes(model) ? undefined : model, seated?.role].filter(Boolean);
    return [
      notes.length ? `${id} (${notes.join(", ")})` : id,
      ended?.outcome.replace("-", " ") ?? sofar,
      bloc < 0 ? "" : `${bloc + 1} (${blocs[bloc]?.length} of ${blocs.flat().length})`,
      own.length,
      duration(own.reduce((sum, { ms }) => sum + ms, 0)),
      costOfAttempts(own),
    ];
  });
  return [["Seat", "Outcome", "Bloc", "Calls", "Time", "Cost"], rows];
}

export function phaseTable({ entries }: RunRecord): Table {
  const attempts = entriesOf(entries, "attempt");
  const rows = [...new Set(attempts.map(({ phase }) => phase))].map((name) => {
    const own = attempts.filter(({ phase }) => phase === name);
    return [name, own.length, tokensOf(own, "inputTokens"), tokensOf(own, "outputTokens"), costOfAttempts(own)];
  });
  return [["Phase", "Calls", "Tokens in", "Tokens out", "Cost"], rows];
}

/** Each execution of a tool, under the seat that asked for it first. */
export function toolTable({ entries }: RunRecord): Table {
  const rows = entriesOf(entries, "tool").map((call) => [
    callInWords(call),
    call.seat,
    call.phase,
    duration(call.ms),
    "error" in call.output ? call.output.error : counted(call.output.items.length, "result"),
  ]);
  return [["Call", "Seat", "Phase", "Time", "Outcome"], rows];
}

export function failedCalls({ entries }: RunRecord): string[] {
  const failures = entriesOf(entries, "attempt").flatMap(({ seat, phase, cause }) =>
    cause && cause.kind !== "cancelled" ? [`${seat}, in ${phase} (${cause.kind}): ${cause.message}`] : [],
  );
  return [...new Set(failures)];
}
