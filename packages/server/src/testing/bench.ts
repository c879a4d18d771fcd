import { type Council, council } from "enbanc";
import { type MemberOptions, type MockModel, mockMember } from "enbanc/mock";

/** Two members for Postgres and one for Redis. `last` is laid over the options of the one for Redis. */
export function splitBench(last: MemberOptions = {}): { split: Council; members: MockModel[] } {
  const members = [
    mockMember("a", { position: "Postgres" }),
    mockMember("b", { position: "Postgres" }),
    mockMember("c", { position: "Redis", ...last }),
  ];
  return { split: council().members(...members), members };
}

/** The same, where the last member never answers the first call that it is sent. */
export function stallingBench(): ReturnType<typeof splitBench> {
  let calls = 0;
  return splitBench({ delay: () => (calls++ === 0 ? Infinity : 0) });
}
