import { type AttemptEntry, entriesOf, type RunRecord } from "@enbanc/core";
import { briefCost, duration } from "../wording.ts";
import { analysisSection, opinionsSection, reviewSection } from "./council-sections.ts";
import { answerSection, caveatSection, dissentSection, factsSection, questionSection } from "./sections.ts";
import { list, paragraphs, section, table } from "./text.ts";

/** `debrief.md`: who sat, who agreed, what went wrong and what it cost. A protocol's own `sections` follow the panel. */
export function debrief(record: RunRecord, sections: readonly string[] = []): string {
  return `${paragraphs(
    questionSection(record, "Debrief: "),
    !record.verdict && answerSection(record),
    factsSection(record),
    caveatSection(record),
    panelSection(record),
    ...sections,
    analysisSection(record),
    dissentSection(record),
    reviewSection(record),
    opinionsSection(record),
    costSection(record),
    failureSection(record),
  )}\n`;
}

function costOfAttempts(attempts: readonly AttemptEntry[]): string {
  const pricedUsd = attempts.reduce((sum, { usd }) => sum + (usd ?? 0), 0);
  const cost = briefCost({ usd: attempts.some(({ usd }) => usd === null) ? null : pricedUsd, pricedUsd });
  return attempts.some(({ assumed, usd }) => assumed && usd) ? `at most ${cost}` : cost;
}

function panelSection({ run, verdict, entries }: RunRecord): string {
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
  return section("## Panel", table(["Seat", "Outcome", "Bloc", "Calls", "Time", "Cost"], rows));
}

function costSection({ entries }: RunRecord): string {
  const attempts = entriesOf(entries, "attempt");
  const rows = [...new Set(attempts.map(({ phase }) => phase))].map((name) => {
    const own = attempts.filter(({ phase }) => phase === name);
    const tokens = (kind: "inputTokens" | "outputTokens"): string =>
      (own.some(({ assumed }) => assumed) ? "about " : "") +
      own.reduce((sum, { usage }) => sum + usage[kind], 0).toLocaleString("en-US");
    return [name, own.length, tokens("inputTokens"), tokens("outputTokens"), costOfAttempts(own)];
  });
  return section("## Cost by phase", table(["Phase", "Calls", "Tokens in", "Tokens out", "Cost"], rows));
}

function failureSection({ entries }: RunRecord): string {
  const failures = entriesOf(entries, "attempt").flatMap(({ seat, phase, cause }) =>
    cause && cause.kind !== "cancelled" ? [`${seat}, in ${phase} (${cause.kind}): ${cause.message}`] : [],
  );
  return section("## Failed calls", list([...new Set(failures)]));
}
