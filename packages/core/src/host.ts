/**
 * For programs around a council, such as a command line or a chat endpoint, and hosts that run the engine themselves.
 */

export { overBudget } from "./base/cause.ts";
export { sleep, systemClock } from "./base/clock.ts";
export { nearest, suggestion } from "./base/nearest.ts";
export { Scope } from "./base/scope.ts";
export { type Chat, type ChatFile, type ChatMessage, type ChatRun, startChat } from "./builder/chat.ts";
export { checkSame } from "./builder/launch.ts";
export { dispatcher, longestWaitMs } from "./dispatch/dispatcher.ts";
export { mergeBudget } from "./engine/budget/budget.ts";
export type { AttemptReport, Dispatcher, Line, Ticket } from "./engine/call/dispatch.ts";
export { Journal, type Sink } from "./engine/call/journal.ts";
export { deliberate, type Runtime } from "./engine/run/deliberate.ts";
export { charactersIn, dollars, tokensIn, tokensInPart } from "./model/cost.ts";
export { schemaAt } from "./model/schema-at.ts";
export { prefixOf } from "./prompt/prefix.ts";
export { Lines } from "./record/lines.ts";
export { spendingOf, toRecord, usageOf } from "./record/record.ts";
export { noSuchRun, withLock } from "./record/store.ts";
export { seatsOf } from "./setup/panel.ts";
