export { type CalibrateOptions, calibrate, type LabelledAnswers } from "./calibrate.ts";
export { type Camp, campsOf, type Equivalence, type MemberAnswer, sameAnswer } from "./camps.ts";
export { type AskOptions, type Candidate, nextToAsk } from "./next-to-ask.ts";
export { posterior, type WeighedCamp } from "./posterior.ts";
export { type Profile, readProfile } from "./profile.ts";
