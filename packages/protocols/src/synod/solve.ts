import { type Phase, resolveInstructions } from "@enbanc/core";
import { z } from "zod";
import { text } from "../phases/fields.ts";
import { type StatedOpinion, statedOpinions } from "../phases/stated-opinions.ts";
import { modeFor, type SynodStepOptions } from "./modes.ts";

export const confidenceField = z.number().min(0).max(1).describe("The chance that you are right");

const form = z.object({
  answer: text.describe("Your whole answer, conclusion first"),
  claims: z.array(text).length(3).describe("The three claims that it rests on"),
  signals: text.describe("What raises or lowers your confidence: evidence, logic, expertise"),
  confidence: confidenceField,
});

/** A synod member's opinion. */
export type Solution = StatedOpinion<z.infer<typeof form>>;

/** `opinions` with three main claims and a confidence. Readers never see the confidence, so it cannot sway them. */
export function solve({ mode, instructions }: SynodStepOptions = {}): Phase<"opinions", Solution[]> {
  return statedOpinions(
    { form, layout: ({ answer, claims }) => ({ position: answer, argument: { "Main claims": claims } }) },
    (setup) => {
      const { framing, effort } = modeFor(setup, mode);
      return { instructions: resolveInstructions(`Answer the question on your own. ${framing}`, instructions), effort };
    },
  );
}
