import type { RunRecord } from "@enbanc/core";
import type { Finding } from "./finding.ts";
import type { ReviewResult } from "./gate.ts";

/** A review's result, if it reached one. */
export function resultOf({ verdict }: RunRecord): ReviewResult | undefined {
  return verdict?.output as ReviewResult | undefined;
}

/** The files that no reviewer saw, where whoever started the run listed them as `meta.review.skipped`. */
export function skippedIn({ run }: RunRecord): string[] {
  const { skipped = [] } = Object(Object(run.meta).review) as { skipped?: { name: string; reason: string }[] };
  return skipped.map(({ name, reason }) => `${name} (${reason})`);
}

/** Who found it, and what a second model said. */
export function backingOf({ reports, standing, confirmation }: Finding): string {
  const found = `Found by ${reports.map(({ seat }) => seat).join(", ")}.`;
  if (standing === "unverified") return `${found} No second model could settle it.`;
  if (!confirmation) return found;
  const said = { confirmed: "Confirmed", refuted: "Refuted", minor: "Judged minor", unsure: "Left open" };
  return `${found} ${said[confirmation.ruling]} by ${confirmation.model}.`;
}
