import { type Instructions, type Phase, resolveInstructions } from "@enbanc/core";
import { z } from "zod";
import { text } from "../phases/fields.ts";
import { optionsFor, type PerCase } from "../phases/per-case.ts";
import { type StatedOpinion, statedOpinions } from "../phases/stated-opinions.ts";
import type { TaskType } from "./options.ts";

const form = z.object({
  hypothesis: text.describe("Your answer in one sentence that could be proved wrong"),
  evidence: z.array(text).min(3).max(5).describe("One sentence each"),
  counterArgument: text.describe("The strongest case against you"),
  selfAssessment: text.describe("Where you are least sure"),
  deliverable: text.describe("Your whole answer, written for the person who asked"),
});

/** An advocate's opinion. */
export type Submission = StatedOpinion<z.infer<typeof form>>;

/** The options of `submissions`. */
export interface SubmissionsOptions {
  type?: TaskType;
  instructions?: Instructions;
}

/** What each type of task must deliver. */
export const deliverables: Record<TaskType, string> = {
  code: "complete working code, with how to run and test it",
  architecture: "a design: its parts, how they connect, its trade-offs and how it fails",
  review: "the findings, worst first, each with its place and its fix",
  research: "the findings, with how strong the evidence for each is and what is unknown",
  prompt: "the finished prompt, ready to paste",
  general: "a direct answer, with the reasons that decide it",
};

const standard = "Answer the question on your own. Commit to one answer, and make the case for it.";

/** `opinions` as an advocate gives them: a hypothesis, its evidence, the case against it, and the deliverable. */
export function submissions(options: PerCase<SubmissionsOptions> = {}): Phase<"opinions", Submission[]> {
  return statedOpinions(
    {
      form,
      layout: ({ hypothesis, evidence, counterArgument, selfAssessment, deliverable }) => ({
        position: hypothesis,
        argument: { Evidence: evidence, Deliverable: deliverable },
        doubts: { "Strongest counter-argument": counterArgument, "Self-assessment": selfAssessment },
      }),
    },
    (setup) => {
      const { type = "general", instructions } = optionsFor(options, setup);
      return {
        instructions: resolveInstructions(`${standard} The deliverable is ${deliverables[type]}.`, instructions),
      };
    },
  );
}
