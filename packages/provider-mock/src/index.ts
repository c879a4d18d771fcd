export type { Fields } from "./fill.ts";
export type { MockCall, MockCitation } from "./mock-evidence.ts";
export { type JudgeOptions, mockJudge } from "./mock-judge.ts";
export { type MemberOptions, mockMember } from "./mock-member.ts";
export { type MockModel, type MockOptions, mockModel, type Script } from "./mock-model.ts";
export type { MockReply } from "./mock-reply.ts";
export { type MockFinding, mockReviewer, type ReviewerOptions } from "./mock-reviewer.ts";
export { replay } from "./replay.ts";
export { testClock } from "./test-clock.ts";
