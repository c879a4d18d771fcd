/** For hosts that run the engine somewhere other than this process, such as in a workflow. */
export { dispatcher } from "./dispatch/dispatcher.ts";
export { deliberate, type Runtime } from "./engine/deliberate.ts";
export type { AttemptReport, Dispatcher, Line, Ticket } from "./engine/dispatch.ts";
export { Journal, type Sink } from "./engine/journal.ts";
export { Scope } from "./engine/scope.ts";
