export { type Author, redactIdentity, restoreNames, rotated } from "./anonymity/index.ts";
export { type AnyCouncil, type Council, council } from "./builder/council.ts";
export type { Placement } from "./builder/ordering.ts";
export type { VerdictOf } from "./builder/phase-types.ts";
export type { Run } from "./builder/run.ts";
export type { ResumeOptions, RunOptions } from "./builder/run-options.ts";
export type { BenchSpec, SeatSpec, SeatTerms } from "./builder/seating.ts";
export {
  type Agreement,
  type AgreementVote,
  agreementOf,
  blocsBy,
  canonicalJson,
  formBlocs,
  kendallW,
  type MissingBallot,
  type Tally,
  type TallyOptions,
  tally,
  type VotingMethod,
} from "./consensus/index.ts";
export type { Clock } from "./dispatch/clock.ts";
export type { Budget } from "./engine/budget.ts";
export { checkKeys } from "./engine/check-keys.ts";
export type { Earlier, PhaseContext } from "./engine/context.ts";
export { ensured } from "./engine/ensured.ts";
export {
  type Cause,
  type DeliberationCode,
  DeliberationError,
  messageOf,
  type SeatCause,
  SetupError,
} from "./engine/errors.ts";
export { type Estimate, usualTokens } from "./engine/estimate.ts";
export type { RunEvent, RunEvents } from "./engine/events.ts";
export type { Gathered, GatherOptions } from "./engine/gather.ts";
export { limits } from "./engine/limits.ts";
export {
  type AnyPhase,
  definePhase,
  type OutputOf,
  type OutputsOf,
  type Phase,
  type PlannedStep,
} from "./engine/phase.ts";
export {
  type Bench,
  type Case,
  freshSeat,
  majorityOf,
  type Plan,
  type Seat,
  type Settings,
  sealedSeat,
} from "./engine/plan.ts";
export { type SharedBudget, sharedBudget } from "./engine/purse.ts";
export type { Failure, Outcome, Query, Reply } from "./engine/query.ts";
export { digest, shuffled } from "./engine/random.ts";
export type { Attachment, Exchange, Task, TaskInput } from "./engine/task.ts";
export type * from "./engine/verdict.ts";
export { tokensIn } from "./model/cost.ts";
export * from "./model/model.ts";
export * from "./model/model-error.ts";
export { type Ballot, byLabel, fewRead, ownLabel, pickField, rankingOf, votesOf } from "./phases/ballot.ts";
export { askChair, chairStep } from "./phases/chair.ts";
export { type Instructions, instructionTokens, worded } from "./phases/instructions.ts";
export { firstOpinions, type Opinion, opinions, positionOf } from "./phases/opinions.ts";
export { type PeerReview, type PeerReviewOptions, peerReview } from "./phases/peer-review.ts";
export { mostRead, type Peers, peersOf, readersOf, ringOf } from "./phases/peers.ts";
export { perLabels } from "./phases/per-labels.ts";
export { standing } from "./phases/standing.ts";
export {
  type Analysis,
  adoptedSeat,
  countedSoFar,
  type Synthesis,
  squareWithVote,
  synthesis,
} from "./phases/synthesis.ts";
export type * from "./record/entries.ts";
export { entriesOf, formatJournal, parseJournal, type RunRecord } from "./record/record.ts";
export { annotate, memoryStore, readRun, type Store } from "./record/store.ts";
export { jsonSchemaOf, objectOf, type Schema } from "./reply/schema.ts";
export * from "./trust/index.ts";
