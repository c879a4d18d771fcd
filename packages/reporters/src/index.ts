export { debrief } from "./markdown/debrief.ts";
export { finalOutput } from "./markdown/final-output.ts";
export { type ReportOptions, reportFiles } from "./report-files.ts";
export { type TraceOptions, traceRun } from "./telemetry/trace-run.ts";
export { aligned, clipped, fitted, type Paint, painter, wrapped } from "./terminal/layout.ts";
export { oneLine, printable } from "./terminal/printable.ts";
export { Progress, progressLine, type Screen } from "./terminal/progress.ts";
export { type SummaryOptions, terminalSummary } from "./terminal/summary.ts";
export * as wording from "./wording.ts";
