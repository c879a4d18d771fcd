/** For hosts that run the engine somewhere other than this process, such as in a workflow. */
export { checkSame } from "./builder/launch.ts";
export { systemClock } from "./dispatch/clock.ts";
export { dispatcher, longestWaitMs } from "./dispatch/dispatcher.ts";
export { mergeBudget } from "./engine/budget.ts";
export { deliberate, type Runtime } from "./engine/deliberate.ts";
export type { AttemptReport, Dispatcher, Line, Ticket } from "./engine/dispatch.ts";
export { Journal, type Sink } from "./engine/journal.ts";
export { seatsOf } from "./engine/plan.ts";
export { Scope } from "./engine/scope.ts";
export { briefOf } from "./prompt/brief.ts";
export { Lines } from "./record/lines.ts";
export { toRecord, usageOf } from "./record/record.ts";
export { noSuchRun } from "./record/store.ts";
