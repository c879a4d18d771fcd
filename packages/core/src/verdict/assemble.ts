import { Halt } from "../base/errors.ts";
import type { Panel } from "../setup/panel.ts";
import type { Attendance, Finished, PhaseFacts, RunFacts } from "./facts.ts";
import type { Caveat, Conclusion, SeatOutcome, Usage, Verdict } from "./verdict.ts";

/** Builds the verdict from the phases' logs. Nothing in it depends on the order in which replies came. */
export function assemble(panel: Panel, run: RunFacts, finished: readonly Finished[], usage: Usage): Verdict<unknown> {
  const logs = finished.map((phase) => phase.log);
  const conclusion: Conclusion = Object.assign({}, ...logs.map((phase) => phase.conclusion));
  const {
    answer = "",
    author = null,
    consensus = null,
    confidence = { value: 0, basis: "agreement" },
    dissent = [],
  } = conclusion;
  if (panel.output && !("output" in conclusion)) {
    throw new Halt("no-answer", "No phase wrote the typed output. Add synthesis(), or call ctx.conclude({ output }).");
  }

  const noted = logs.flatMap(({ caveats }) =>
    caveats.toSorted((a, b) => (a.caveat.message < b.caveat.message ? -1 : 1)),
  );
  const caveats: Caveat[] = noted.map(({ caveat }) => caveat);
  if (conclusion.answer === undefined)
    caveats.push({ code: "no-answer", message: "No phase wrote an answer. The results are in `phases`." });
  const worst = (["contested", "degraded"] as const).find((bad) => noted.some(({ status }) => status === bad));

  return {
    id: run.id,
    protocol: run.protocol,
    question: run.task.question,
    history: run.task.history,
    status: worst ?? "complete",
    answer,
    output: "output" in conclusion ? conclusion.output : answer,
    author,
    consensus,
    confidence,
    dissent,
    caveats,
    seats: outcomesOf(run, logs),
    usage,
    phases: Object.fromEntries(finished.map(({ log, output }) => [log.phase, output])),
  };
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
