import { type AttemptEntry, entriesOf, type RunRecord, type ToolEntry } from "@enbanc/core";
import { callInWords } from "../evidence.ts";
import { costOfAttempts, failedCalls, panelTable, phaseTable, tokensOf, toolTable } from "../usage-tables.ts";
import { counted, duration, workingTime } from "../wording.ts";
import { type Content, type Html, html } from "./markup.ts";
import { few, fold, hue, length, seatName, table, titled } from "./parts.ts";

/** An attempt or a tool call with its start in working time, which leaves out the pauses before the run was resumed. */
type Timed<Call = AttemptEntry> = Call & { start: number };

function timed(record: RunRecord): Timed<AttemptEntry | ToolEntry>[] {
  const { run, entries } = record;
  let origin = run.at;
  const attempts = entries.flatMap((entry, at) => {
    if (entry.type === "resume") origin = entry.at - workingTime({ ...record, entries: entries.slice(0, at) });
    return entry.type === "attempt" || entry.type === "tool"
      ? [{ ...entry, start: Math.max(0, entry.at - origin) }]
      : [];
  });
  return attempts.sort((a, b) => a.start - b.start);
}

function stepOf({ phase, round, raced }: AttemptEntry): string {
  return `${phase}${round ? `, round ${round}` : ""}${raced ? ", raced" : ""}`;
}

/** Every call on its seat's line of time, then the same in figures. */
export function timeline(record: RunRecord): Content {
  const all = timed(record);
  const attempts = all.filter((call) => call.type === "attempt");
  const tools = all.filter((call) => call.type === "tool");
  const failures = failedCalls(record).map((failure) => html`<p class="caveat">${failure}</p>`);
  const calls = attempts.map((attempt) => [
    duration(attempt.start),
    attempt.seat,
    stepOf(attempt),
    duration(attempt.ms),
    tokensOf([attempt], "inputTokens"),
    tokensOf([attempt], "outputTokens"),
    costOfAttempts([attempt]),
    attempt.cause?.kind ?? "replied",
  ]);
  const members = record.run.seats.filter(({ pool }) => pool === "member").map(({ id }) => id);
  const unsettled = record.usage.calls - attempts.length;
  return [
    attempts.length > 0 && chart(attempts, tools, members),
    unsettled > 0 &&
      html`<p class="soft">${counted(unsettled, "call")} had not ended when the record does. The run's cost counts what was reserved.</p>`,
    entriesOf(record.entries, "resume").length > 0 &&
      html`<p class="soft">The run was resumed. Its pauses are left out.</p>`,
    titled("Failed calls", few(failures, 4)),
    html`<div class="ledger">
      ${fold("By phase", table(...phaseTable(record)))}
      ${fold("By seat", table(...panelTable(record)), attempts.length === 0)}
      ${fold("Every call", table(["Start", "Seat", "Phase", "Time", "Tokens in", "Tokens out", "Cost", "Outcome"], calls))}
      ${fold("Every tool call", table(...toolTable(record)))}
    </div>`,
  ];
}

/** The members come first, then the other seats as they were called. */
function chart(attempts: readonly Timed[], tools: readonly Timed<ToolEntry>[], members: readonly string[]): Html {
  const end = [...attempts, ...tools].reduce((latest, { start, ms }) => Math.max(latest, start + ms), 1);
  const phases = [...new Set(attempts.map(({ phase }) => phase))];
  const bar = (attempt: Timed): Html => {
    const { phase, start, ms, cause } = attempt;
    const tip = `${stepOf(attempt)}: ${duration(ms)}, ${costOfAttempts([attempt])}${cause ? ` (${cause.kind})` : ""}`;
    return html`<i class="${hue(phases.indexOf(phase))}${cause && " lost"}" style="left:${length(start / end)};width:${length(ms / end)}" title="${tip}"></i>`;
  };
  const toolBar = (call: Timed<ToolEntry>): Html =>
    html`<i class="tool" style="left:${length(call.start / end)};width:${length(call.ms / end)}" title="${callInWords(call)}: ${duration(call.ms)}"></i>`;
  const called = attempts.map(({ seat }) => seat);
  const lanes = [...new Set([...members.filter((seat) => called.includes(seat)), ...called])].map((seat) => {
    const own = attempts.filter((attempt) => attempt.seat === seat);
    return html`<div class="lane">${seatName(seat)}<div class="track" role="img" aria-label="${counted(own.length, "call")}">${own.map(bar)}${tools.filter((call) => call.seat === seat).map(toolBar)}</div><small>${costOfAttempts(own)}</small></div>`;
  });
  const keys = phases.map((phase, at) => {
    const cost = costOfAttempts(attempts.filter((attempt) => attempt.phase === phase));
    return html`<span><i class="${hue(at)}"></i> <b>${phase}</b> ${cost}</span> `;
  });
  return html`<figure class="timeline${lanes.length > 16 && " dense"}">
    <div class="lanes">${lanes}
      <div class="lane" aria-hidden="true"><div class="axis">${[0, end / 2, end].map((at) => html`<small>${at ? duration(at) : 0}</small>`)}</div></div>
    </div>
    <figcaption>${keys}${tools.length > 0 && html`<span><i class="tool"></i> tool call</span> `}${attempts.some(({ cause }) => cause) && html`<span><i class="lost"></i> no reply</span>`}</figcaption>
  </figure>`;
}
