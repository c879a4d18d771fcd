export { type Court, type CourtOptions, court, type Plea } from "./court.ts";
export { type Critique, critique } from "./critique.ts";
export type { ModeResult, SynodMode, SynodStepOptions } from "./modes.ts";
export { type Solution, solve } from "./solve.ts";
export { type SynodOptions, type SynodPhases, synod } from "./synod.ts";
export { type SynodResult, synodVerdict } from "./verdict.ts";
export type { Contribution, WeightedVote } from "./vote.ts";
