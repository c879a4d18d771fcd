export { type Depth, type DepthName, depths, type OwnDepth } from "./depths.ts";
export { type Intent, tribunalIntent } from "./intent.ts";
export type { TaskType, TribunalOptions } from "./options.ts";
export type { TribunalResult } from "./outcome.ts";
export { type Submission, type SubmissionsOptions, submissions } from "./submissions.ts";
export { type TribunalPhases, tribunal } from "./tribunal.ts";
