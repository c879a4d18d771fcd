import { Halt, SetupError } from "../base/errors.ts";
import { asText, type TypedOutput } from "../setup/output.ts";
import type { Panel } from "../setup/panel.ts";
import { heldTools } from "../setup/toolbox.ts";
import { merged } from "./conclusion.ts";
import type { Attendance, Finished, Grounds, PhaseFacts, RunFacts } from "./facts.ts";
import { sourcesOf } from "./sources.ts";
import { standing } from "./standing.ts";
import type { Caveat, SeatOutcome, Usage, Verdict } from "./verdict.ts";

export const noAnswer =
  "No phase writes the answer. Add synthesis(), or call ctx.conclude({ answer }) in one of yours.";

/**
 * Builds the verdict from the phases' logs, with its outputs in the schema's input form. Nothing in it depends on the
 * order in which replies came. `announce` hears each caveat that is derived here.
 */
export function assemble(
  panel: Panel & { output?: TypedOutput },
  run: RunFacts,
  finished: readonly Finished[],
  usage: Usage,
  announce: (caveat: Caveat) => void,
): Verdict<unknown> {
  const { members, output: typed } = panel;
  const logs = finished.map((phase) => phase.log);
  const conclusions = logs.map((log) => log.conclusion);
  const facts = merged(conclusions, !!typed);
  if (facts.answer === undefined && !("output" in facts)) throw new SetupError(noAnswer);
  if (typed && !("output" in facts)) {
    throw new Halt("no-answer", "No phase wrote the typed output. Add synthesis(), or call ctx.conclude({ output }).");
  }
  const { answer = asText(facts.output), output = answer, author } = facts;
  const { consensus, confidence, dissent, caveats } = standing({ seated: members.length, ...facts, answer }, typed);
  // An answer that code counted is a bare value, so its sources are those that its backers cite.
  const reasons = author ? [] : (facts.positions ?? []).filter(({ seat }) => facts.backers?.includes(seat));
  const cited = sourcesOf(logs, [answer, ...reasons.map(({ position }) => position)].join("\n"));
  if (heldTools(panel).length)
    caveats.push(...cited.caveats.map((caveat) => ({ caveat, status: "complete" as const })));
  for (const { caveat } of caveats) announce(caveat);

  const noted = [...caveatsIn(logs), ...caveats];
  const { question, system, history } = run.task;
  return {
    id: run.id,
    protocol: run.protocol,
    question,
    ...(system !== undefined && { system }),
    history,
    status: statusOf(noted),
    answer,
    output,
    author: author ?? null,
    consensus,
    confidence,
    dissent,
    sources: cited.sources,
    caveats: noted.map(({ caveat }) => caveat),
    seats: outcomesOf(run, logs),
    usage,
    phases: Object.fromEntries(finished.map(({ log, output }) => [log.phase, output])),
  };
}

export function groundsOf({ members, output }: Panel, finished: readonly Finished[]): Grounds {
  const logs = finished.map((phase) => phase.log);
  const conclusions = logs.map((log) => log.conclusion);
  const {
    positions,
    blocs,
    initial,
    dissent,
    ratings,
    ruledFor,
    seated = members.length,
  } = merged(conclusions, !!output);
  return { facts: { positions, blocs, initial, dissent, ratings, ruledFor, seated }, caveats: caveatsIn(logs) };
}

export function statusOf(caveats: PhaseFacts["caveats"]): Verdict["status"] {
  const worst = (["contested", "degraded"] as const).find((bad) => caveats.some(({ status }) => status === bad));
  return worst ?? "complete";
}

function caveatsIn(logs: readonly PhaseFacts[]): PhaseFacts["caveats"] {
  return logs.flatMap((log) => log.caveats.toSorted((a, b) => (a.caveat.message < b.caveat.message ? -1 : 1)));
}

function outcomesOf({ seats }: RunFacts, logs: readonly PhaseFacts[]): SeatOutcome[] {
  const attendance = logs.flatMap((phase) => phase.attendance);
  const fresh = attendance.map(({ seat }) => seat).sort();
  return [...new Set([...seats.map(({ id }) => id), ...fresh])].map((id) => {
    const own = attendance.filter(({ seat }) => seat === id);
    const was = (state: Attendance): boolean => own.some(({ as }) => as === state);
    const model =
      own.findLast(({ as }) => as === "answered")?.model ??
      seats.find((seat) => seat.id === id)?.model.id ??
      own[0]?.model ??
      id;
    if (was("answered")) return { id, model, outcome: was("failed") ? "partial" : "answered" };
    return { id, model, outcome: was("failed") ? "failed" : was("not-heard") ? "not-heard" : "not-asked" };
  });
}
