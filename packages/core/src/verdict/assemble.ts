import { Halt } from "../base/errors.ts";
import type { Panel } from "../setup/panel.ts";
import type { Attendance, Finished, PhaseFacts, RunFacts } from "./facts.ts";
import type { Caveat, Conclusion, SeatOutcome, Usage, Verdict } from "./verdict.ts";

/** Builds the verdict from the phases' minutes. Nothing in it depends on the order in which replies came. */
export function assemble(panel: Panel, run: RunFacts, finished: readonly Finished[], usage: Usage): Verdict<unknown> {
  const minutes = finished.map((phase) => phase.minutes);
  const conclusion: Conclusion = Object.assign({}, ...minutes.map((phase) => phase.conclusion));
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

  const noted = minutes.flatMap(({ caveats }) =>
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
    seats: outcomesOf(run, minutes),
    usage,
    phases: Object.fromEntries(finished.map(({ minutes, output }) => [minutes.phase, output])),
  };
}

function outcomesOf({ seats }: RunFacts, minutes: readonly PhaseFacts[]): SeatOutcome[] {
  const attendance = minutes.flatMap((phase) => phase.attendance);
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
