import { type Filled, type Instructions, type Opinion, type Phase, resolveInstructions } from "@enbanc/core";
import { text } from "@enbanc/core/internal";
import { statedOpinions } from "../shared/stated-opinions.ts";

const fields = {
  conclusion: text.describe("What you advise, in one sentence"),
  uncertainty: text.describe("Your biggest uncertainty"),
  advice: text.describe("What you would do first"),
};

/** An adviser's opinion. */
export type AdvisoryOpinion = Opinion<Filled<typeof fields>>;

const standard = "Think as your role would, without naming it.";

/** `opinions` as an adviser gives them: the answer, then its conclusion, its biggest uncertainty and a first step. */
export function advisoryOpinions({
  instructions,
}: {
  instructions?: Instructions;
} = {}): Phase<"opinions", AdvisoryOpinion[]> {
  return statedOpinions(
    {
      fields,
      layout: ({ conclusion, uncertainty, advice }) => ({
        summary: conclusion,
        notes: { "First step": advice, "Biggest uncertainty": uncertainty },
      }),
    },
    { instructions: resolveInstructions(standard, instructions) },
  );
}
