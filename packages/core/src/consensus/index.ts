export { type Agreement, agreementOf, agreementType } from "./agreement.ts";
export type { MissingBallot } from "./ballots.ts";
export { type AgreementVote, blocsBy, blocsSettled, formBlocs } from "./blocs.ts";
export { canonicalJson } from "./canonical-json.ts";
export { isFirm } from "./firm.ts";
export { kendallW } from "./kendall-w.ts";
export { narrowed, sameAnswer } from "./same-answer.ts";
export { type Tally, type TallyOptions, tally, type VotingMethod } from "./tally.ts";
