import { type Instructions, type Phase, resolveInstructions } from "@enbanc/core";
import { z } from "zod";
import { text } from "../phases/fields.ts";
import { type StatedOpinion, statedOpinions } from "../phases/stated-opinions.ts";

const form = z.object({
  answer: text.describe("Your answer, in a sentence or two"),
  reasoning: text.describe("Your best reasoning"),
  uncertainty: text.describe("Your biggest uncertainty"),
  advice: text.describe("What you would do for now"),
});

/** An adviser's opinion. */
export type AdvisoryOpinion = StatedOpinion<z.infer<typeof form>>;

const standard =
  "Answer the question on your own, reasoning as your role would. Others cover the other angles, so do not hedge. Never name your role: readers must not know it.";

/** `opinions` as an adviser gives them: an answer, the best reasoning, the biggest uncertainty and provisional advice. */
export function advisoryOpinions({
  instructions,
}: {
  instructions?: Instructions;
} = {}): Phase<"opinions", AdvisoryOpinion[]> {
  return statedOpinions(
    {
      form,
      layout: ({ answer, reasoning, uncertainty, advice }) => ({
        position: answer,
        argument: { Reasoning: reasoning, "Provisional advice": advice },
        doubts: { "Biggest uncertainty": uncertainty },
      }),
    },
    { instructions: resolveInstructions(standard, instructions) },
  );
}
