import type { Retrieved } from "../../evidence/source.ts";
import type { Exhibit } from "../../model/model.ts";
import type { Seat } from "../../setup/seat.ts";
import type { Conclusion } from "../../verdict/conclusion.ts";
import type { Attendance, PhaseFacts } from "../../verdict/facts.ts";
import type { Caveat, Verdict } from "../../verdict/verdict.ts";
import type { Asked } from "../call/ask.ts";
import type { Outcome } from "../call/query.ts";

/** What one phase adds to the verdict. Phases keep their own, so that overlapping cannot change the order. */
export class PhaseLog implements PhaseFacts {
  conclusion: Conclusion = {};
  readonly exhibits: Exhibit[] = [];
  readonly caveats: { caveat: Caveat; status: Verdict["status"] }[] = [];
  readonly sources: { seat: string; source: Retrieved }[] = [];
  readonly attendance: { seat: string; model: string; as: Attendance }[] = [];

  constructor(
    readonly phase: string,
    private readonly announce: (caveat: Caveat) => void,
  ) {}

  caveat(caveat: Caveat, status: Verdict["status"] = "complete"): void {
    const isKnown = this.caveats.some((known) => known.caveat.message === caveat.message && known.status === status);
    if (isKnown) return;
    this.caveats.push({ caveat, status });
    this.announce(caveat);
  }

  /** Every outcome passes through here on its way to a phase, so no phase can hide a loss. */
  enter<Value>({ outcome, trimmed, replaced, sources, unsupported = [] }: Asked<Value>): Outcome<Value> {
    const seat = outcome.seat.id;
    this.sources.push(...sources.map((source) => ({ seat, source })));
    for (const caveat of unsupported) this.caveat(caveat);
    if (trimmed) this.caveat(trimmed);
    if (replaced) this.caveat(replaced, "degraded");
    if (outcome.ok) this.attendance.push({ seat, model: outcome.model, as: "answered" });
    else if (outcome.cause.kind === "cancelled") this.unheard(outcome.seat);
    else {
      const { model, message, kind } = outcome.cause;
      const who = seat === model ? seat : `${seat} (${model})`;
      this.attendance.push({ seat, model, as: "failed" });
      const code = kind === "budget" || kind === "declined" ? kind : kind === "invalid" ? "abstained" : "seat-failed";
      this.caveat({ code, seat, message: `${who} gave no usable reply in ${this.phase}: ${message}` }, "degraded");
    }
    return outcome;
  }

  unheard({ id, model }: Seat): void {
    this.attendance.push({ seat: id, model: model.id, as: "not-heard" });
  }
}
