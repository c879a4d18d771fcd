export { type Bloc, blocsOf, type Equivalence, type MemberAnswer } from "./blocs.ts";
export { type CalibrateOptions, calibrate, type LabelledAnswers } from "./calibrate.ts";
export { type AskOptions, type Candidate, nextToAsk } from "./next-to-ask.ts";
export { posterior, type WeighedBloc } from "./posterior.ts";
export { type Profile, readProfile } from "./profile.ts";
