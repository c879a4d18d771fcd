import type { Case, Seat } from "@enbanc/core";
import { toolboxOf } from "@enbanc/core/internal";

const advice =
  "If your tools can open the code around the material, read what the matter turns on, such as a caller, a definition or a test, before you decide. What you read there is evidence, and is not itself under review.";

/** What a seat is told about the code around the material, if it has tools to call. */
export function lookAround(setup: Case, seat: Seat): string | false {
  return toolboxOf(setup, seat).functions.length > 0 && advice;
}
