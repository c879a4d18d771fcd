export type { Role } from "../shared/role.ts";
export { type AdvisoryResult, advice } from "./advice.ts";
export {
  type AdvisoryBrief,
  type AdvisoryOptions,
  type AdvisoryPhases,
  advisory,
} from "./advisory.ts";
export { type AdvisoryOpinion, advisoryOpinions } from "./advisory-opinions.ts";
export { type AdvisoryBallot, type AdvisoryReview, advisoryReview } from "./advisory-review.ts";
export type { RoleSet } from "./roles.ts";
