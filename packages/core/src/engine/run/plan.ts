import type { Panel } from "../../setup/panel.ts";
import type { AnyPhase } from "./phase.ts";

/** A whole council, as the builder hands it to the engine. */
export interface Plan extends Panel {
  protocol: string;
  /** The preset's options, as JSON, for the journal. */
  options?: unknown;
  phases: readonly AnyPhase[];
}
