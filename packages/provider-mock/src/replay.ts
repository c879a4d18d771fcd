import {
  type AnyCouncil,
  council,
  type ModelInfo,
  parseJournal,
  type RunRecord,
  type SeatInfo,
  type SeatSpec,
  type ToolSet,
} from "@enbanc/core";
import { standInTools } from "@enbanc/core/internal";
import { mockModel } from "./mock-model.ts";

/**
 * Runs a council's phases on the replies in a recorded journal, with the recorded seats and tools, and calls no model,
 * tool or `.context()`. It rejects with the code `diverged` if the council would now ask anything that the
 * recording does not hold.
 *
 * @example
 * const verdict = await replay(await readFile("fixtures/journal.jsonl", "utf8"), release);
 */
export function replay<Recorded extends AnyCouncil<never> = ReturnType<typeof council>>(
  journal: string | RunRecord,
  recorded: Recorded = council() as Recorded,
): ReturnType<Recorded["resume"]> {
  const record = typeof journal === "string" ? parseJournal(journal) : journal;
  const { seats, sit, settings } = record.run;
  // A run may have been resumed with other tools.
  const offered = record.entries.findLast((entry) => entry.type === "run" || entry.type === "resume");
  const toolsOf = standInTools(offered?.tools ?? []);
  const pools: Record<string, SeatSpec[]> = {};
  for (const seat of seats) pools[seat.pool] = [...(pools[seat.pool] ?? []), standIn(seat, toolsOf(seat.id))];
  const { member = [], chair: [chair] = [], ...bench } = pools;

  let seated: AnyCouncil<never> = recorded
    .members(...member)
    .bench({ ...bench, sit })
    .tools(toolsOf() ?? {}, { maxSteps: settings.maxSteps })
    .pace(settings.pace);
  if (chair) seated = seated.chair(chair);
  if (settings.quorum) seated = seated.quorum(settings.quorum);
  if (settings.maxOutputTokens) seated = seated.maxOutputTokens(settings.maxOutputTokens);
  if (settings.effort) seated = seated.effort(settings.effort);
  return seated.replay(record).result as ReturnType<Recorded["resume"]>;
}

function standIn({ pool: _, tools: _names, model, fallback, ...seat }: SeatInfo, tools: ToolSet | undefined): SeatSpec {
  const silent = ({ id, ...info }: ModelInfo) => mockModel(id, { ...info, fails: true });
  return { ...seat, tools, model: silent(model), fallback: fallback && silent(fallback) };
}
