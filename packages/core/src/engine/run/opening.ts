import { aliasAt } from "../../anonymity/index.ts";
import { shuffled } from "../../base/random.ts";
import type { Model, ModelInfo } from "../../model/model.ts";
import { journalFormat, type ResumeEntry, type RunEntry, type SeatInfo } from "../../record/entries.ts";
import { type Seat, sealedSeat } from "../../setup/seat.ts";
import type { Task } from "../../setup/task.ts";
import { describeTools } from "../../setup/tool-info.ts";
import { type Plan, schemaDigest } from "./plan.ts";

/** What makes one run of a council differ from another. */
export interface Opening {
  id: string;
  seed: number;
  at: number;
  task: Task;
  meta?: unknown;
  storedBudget?: string | undefined;
}

/** The first entry of a new journal. */
export function runEntry(plan: Plan, { id, seed, at, task, meta, storedBudget }: Opening): RunEntry {
  const { protocol, options, members, chair, bench, settings } = plan;
  const pools = [["member", members], ["chair", chair ? [chair] : []], ...Object.entries(bench.pools)] as const;
  const seats = pools.flatMap(([pool, seated]) =>
    seated.map((seat) => seatInfo(pool, seat, pool === "chair" ? undefined : plan.tools)),
  );
  const aliases = aliasesOf(members, task, seed);
  return {
    type: "run",
    format: journalFormat,
    id,
    at,
    protocol,
    options,
    seed,
    task,
    seats,
    sit: bench.sit,
    ...toolsOf(plan),
    aliases,
    settings,
    ...(plan.approval && { approval: true }),
    ...(plan.output && { schema: schemaDigest(plan) }),
    ...(storedBudget && { storedBudget }),
    meta,
  };
}

/** The entry with which a run goes on. */
export function resumeEntry(plan: Plan, at: number): ResumeEntry {
  return { type: "resume", format: journalFormat, at, ...toolsOf(plan) };
}

function toolsOf(plan: Plan): Pick<RunEntry, "tools"> {
  const tools = describeTools(plan);
  return tools.length ? { tools } : {};
}

/** The seat behind each label. The draw is seeded, so a label says nothing about a seat's place in the roster. */
export function aliasesOf(members: readonly Seat[], task: Task, seed: number): Record<string, string> {
  const competitors = [...members.map(({ id }) => id), ...(task.sealed === undefined ? [] : [sealedSeat])];
  return Object.fromEntries(shuffled(seed, "aliases", competitors).map((id, index) => [aliasAt(index), id]));
}

function seatInfo(pool: string, { model, fallback, tools: own, ...seat }: Seat, shared: Seat["tools"]): SeatInfo {
  const tools = Object.keys({ ...shared, ...own });
  return {
    ...seat,
    pool,
    model: modelInfo(model),
    fallback: fallback && modelInfo(fallback),
    ...(tools.length > 0 && { tools }),
  };
}

/** Named fields only: whatever else a model object holds, such as a key, stays out of the journal. */
function modelInfo({ id, maker, price, limits, reasoning, small, uses }: Model): ModelInfo {
  return { id, maker, price, limits, reasoning, small, uses };
}
