import {
  type AnyCouncil,
  advisory,
  council,
  crossRead,
  definePhase,
  firstOpinions,
  type Model,
  rankingOf,
  rankReadings,
  roundtable,
  startFromBest,
  synod,
  tribunal,
  writeAnswer,
} from "enbanc";
import { type JudgeOptions, mockJudge } from "enbanc/mock";

/** A user's own protocol, from nothing but the public kit. */
function ownPhases(): AnyCouncil {
  const draft = definePhase("opinions", {}, (ctx) => firstOpinions(ctx));
  const vote = definePhase("vote", { overlaps: draft }, async (ctx) => {
    const fields = (labels: string[]) => ({ ranking: rankingOf(labels) });
    const reading = await crossRead(ctx, { instructions: "Rank them.", fields });
    ctx.conclude({ ranking: rankReadings(ctx, reading).ranking });
  });
  const write = definePhase("write", { needs: [draft] }, (ctx) =>
    writeAnswer(ctx, { answers: ctx.phases.opinions, instructions: startFromBest }),
  );
  return council().phase(draft).phase(vote).phase(write);
}

export const judged = "tribunal with judges";

/** Every protocol in which a chair writes the answer. */
export const protocols: Record<string, (judges?: JudgeOptions) => AnyCouncil> = {
  council,
  "quick tribunal": () => tribunal({ depth: "quick" }),
  [judged]: (judges) => tribunal({ depth: "thorough" }).bench(["j1", "j2", "j3"].map((id) => mockJudge(id, judges))),
  synod: () => synod(),
  advisory: () => advisory(),
  roundtable: () => roundtable(),
  "own phases": ownPhases,
};

/** Members with roles of their own, so that no protocol adds seats to fill its roles. */
export function seat(protocol: AnyCouncil, members: readonly Model[]): AnyCouncil {
  return protocol.members(...members.map((model) => ({ model, role: "engineer" })));
}
