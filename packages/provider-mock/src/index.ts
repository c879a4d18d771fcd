export type { Fields } from "./fill.ts";
export { type MemberOptions, mockMember } from "./mock-member.ts";
export { type MockModel, type MockOptions, type MockReply, mockModel, type Script } from "./mock-model.ts";
export { replay } from "./replay.ts";
export { testClock } from "./test-clock.ts";
