export { type CrossExamination, crossExamination, type Point } from "./cross-examination.ts";
export { type Memo, memo } from "./memo.ts";
export { type RoundtableOptions, type RoundtablePhases, roundtable } from "./roundtable.ts";
