export { comparison, type SecondOpinion } from "./comparison.ts";
export { type Diagnosis, diagnosis } from "./diagnosis.ts";
export {
  type SecondOpinionOptions,
  type StuckProblem,
  secondOpinion,
} from "./second-opinion.ts";
