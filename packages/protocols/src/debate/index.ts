export { stabilityAudit } from "./audit.ts";
export { type Challenge, type Challenges, type ChallengesOptions, challenges } from "./challenges.ts";
export type { Checkpoint, CheckpointOptions } from "./checkpoint.ts";
export { type Debate, type DebateOptions, debate } from "./debate.ts";
export type { DebateRound, DebateState, Turn } from "./debate-state.ts";
export type { Held } from "./held.ts";
export type { Scorecard } from "./scorecard.ts";
