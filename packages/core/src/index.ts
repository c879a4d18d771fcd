export { type Author, redactIdentity, restoreNames, rotated } from "./anonymity/index.ts";
export type { Cause, ModelErrorKind, SeatCause } from "./base/cause.ts";
export { checkKeys } from "./base/check-keys.ts";
export type { Clock } from "./base/clock.ts";
export { type DeliberationCode, messageOf, SetupError } from "./base/errors.ts";
export { getOrInsert } from "./base/get-or-insert.ts";
export { limits } from "./base/limits.ts";
export { digest, shuffled } from "./base/random.ts";
export { type AnyCouncil, type Council, council } from "./builder/council.ts";
export type { Placement } from "./builder/ordering.ts";
export type { VerdictOf } from "./builder/phase-types.ts";
export type { Run } from "./builder/run.ts";
export type { ResumeOptions, RunOptions } from "./builder/run-options.ts";
export type { BenchSpec, SeatOptions, SeatSpec } from "./builder/seating.ts";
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
export type { Budget } from "./engine/budget/budget.ts";
export { type Estimate, type PlannedStep, usualTokens } from "./engine/budget/estimate.ts";
export { type SharedBudget, sharedBudget } from "./engine/budget/spend-cap.ts";
export type { Failure, Outcome, Query, Reply } from "./engine/call/query.ts";
export type { Earlier, PhaseContext } from "./engine/run/context.ts";
export type { Gathered, GatherOptions } from "./engine/run/gather.ts";
export { type AnyPhase, definePhase, type OutputOf, type OutputsOf, type Phase } from "./engine/run/phase.ts";
export type { Plan } from "./engine/run/plan.ts";
export { tokensIn } from "./model/cost.ts";
export * from "./model/model.ts";
export * from "./model/model-error.ts";
export { type Ballot, byLabel, fewRead, ownLabel, pickField, rankingOf, votesOf } from "./phases/ballot.ts";
export { askChair, chairStep } from "./phases/chair.ts";
export { type Instructions, instructionTokens, resolveInstructions } from "./phases/instructions.ts";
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
export { DeliberationError } from "./record/deliberation-error.ts";
export type * from "./record/entries.ts";
export type { RunEvent, RunEvents } from "./record/events.ts";
export { entriesOf, formatJournal, parseJournal, type RunRecord } from "./record/record.ts";
export { annotate, memoryStore, readRun, type Store } from "./record/store.ts";
export { jsonSchemaOf, objectOf, type Schema } from "./reply/schema.ts";
export type { Case, Settings } from "./setup/panel.ts";
export { type Bench, freshSeat, majorityOf, type Seat, sealedSeat } from "./setup/seat.ts";
export type { Attachment, Exchange, Task, TaskInput } from "./setup/task.ts";
export * from "./trust/index.ts";
export type * from "./verdict/verdict.ts";
