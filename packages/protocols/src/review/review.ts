import { type Council, council, type OutputsOf } from "@enbanc/core";
import { checkedOptions, type Wordings } from "../options.ts";
import { confirmation } from "./confirmation.ts";
import { gate, type ReviewResult } from "./gate.ts";
import { type InspectionOptions, inspection } from "./inspection.ts";
import { matching } from "./matching.ts";
import { reviewOptionsSchema } from "./options.ts";
import { type ReviewInput, toReviewTask } from "./sources.ts";

export type ReviewOptions = Pick<InspectionOptions, "partTokens"> &
  Wordings<"inspection" | "matching" | "confirmation">;

export type ReviewPhases = OutputsOf<[typeof inspection, typeof matching, typeof confirmation, typeof gate]>;

/**
 * Several models review a diff, files or a design, and code decides the gate. `.quorum(n)` says how many must read
 * everything for a pass, and `.bench([...])` who checks lone findings.
 *
 * @example
 * const { output } = await review().members(a, b, c).run({ diff });
 * if (output.gate !== "pass") console.error(output.reason);
 */
export function review(options: ReviewOptions = {}): Council<ReviewResult, ReviewPhases, ReviewInput> {
  const { instructions = {}, partTokens } = options;
  return council()
    .protocol<ReviewResult>("review", checkedOptions("review", reviewOptionsSchema, options))
    .accepts(toReviewTask)
    .phase(inspection({ instructions: instructions.inspection, partTokens }))
    .phase(matching({ instructions: instructions.matching }))
    .phase(confirmation({ instructions: instructions.confirmation }))
    .phase(gate());
}
