// Checked by the compiler and never run: a preset's phase can be replaced only by one that returns the same.
import { definePhase } from "@enbanc/core";
import { advisory, debate, roundtable, synod, tribunal } from "../index.ts";

const noOpinions = definePhase("opinions", {}, () => 42);
const noDebate = definePhase("debate", {}, () => "Skipped.");

tribunal().phase(debate({ rounds: 2 }), { replace: "debate" });
// @ts-expect-error The bench reads the debate.
tribunal().phase(noDebate, { replace: "debate" });
// @ts-expect-error So does the memo.
roundtable().phase(noDebate, { replace: "debate" });
// @ts-expect-error Each of these reads the opinions.
tribunal().phase(noOpinions, { replace: "opinions" });
// @ts-expect-error
synod().phase(noOpinions, { replace: "opinions" });
// @ts-expect-error
advisory().phase(noOpinions, { replace: "opinions" });
// @ts-expect-error
roundtable().phase(noOpinions, { replace: "opinions" });
