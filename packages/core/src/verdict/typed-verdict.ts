import { type OutputSpec, typedOutput } from "../setup/output.ts";
import type { Verdict } from "./verdict.ts";

/** A journalled verdict as its caller gets it: the output, and each member's, passed through the schema. */
export async function typedVerdict(verdict: Verdict<unknown>, spec: OutputSpec | undefined): Promise<Verdict<unknown>> {
  if (!spec) return verdict;
  const typed = typedOutput(spec);
  const parsed = async <Holder extends { output?: unknown }>(holder: Holder): Promise<Holder> => {
    if (holder?.output === undefined) return holder;
    const { issues } = await typed.schema["~standard"].validate(holder.output);
    // Only an abstention's null does not fit.
    return issues ? holder : { ...holder, output: typed.parse(holder.output) };
  };
  const { opinions } = verdict.phases;
  return {
    ...(await parsed(verdict)),
    dissent: await Promise.all(verdict.dissent.map(parsed)),
    phases: {
      ...verdict.phases,
      ...(Array.isArray(opinions) && { opinions: await Promise.all(opinions.map(parsed)) }),
    },
  };
}
