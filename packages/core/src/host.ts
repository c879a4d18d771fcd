/** For shells around a council, such as a command line or a chat endpoint, and hosts that run the engine themselves. */
export { type Chat, type ChatFile, type ChatMessage, type ChatRun, startChat } from "./builder/chat.ts";
export { checkSame } from "./builder/launch.ts";
export { sleep, systemClock } from "./dispatch/clock.ts";
export { dispatcher, longestWaitMs } from "./dispatch/dispatcher.ts";
export { mergeBudget } from "./engine/budget.ts";
export { deliberate, type Runtime } from "./engine/deliberate.ts";
export type { AttemptReport, Dispatcher, Line, Ticket } from "./engine/dispatch.ts";
export { Journal, type Sink } from "./engine/journal.ts";
export { seatsOf } from "./engine/plan.ts";
export { Scope } from "./engine/scope.ts";
export { dollars } from "./model/cost.ts";
export { schemaAt } from "./model/schema-at.ts";
export { briefOf } from "./prompt/brief.ts";
export { Lines } from "./record/lines.ts";
export { toRecord, usageOf } from "./record/record.ts";
export { noSuchRun } from "./record/store.ts";
