export { type Trust, type TrustBand, type TrustGrades, trustScore } from "./trust-score.ts";
