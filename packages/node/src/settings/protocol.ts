import { type AnyCouncil, council, SetupError } from "@enbanc/core";
import { suggestion } from "../nearest.ts";
import type { CouncilSettings } from "./settings.ts";

/** A builder with no seats yet, and how many a roster made from keys should give it. */
export interface Unseated<Input> {
  council: AnyCouncil<Input>;
  members: number;
  judges: number;
}

/** The protocols that settings may name. */
export const protocolNames: readonly string[] = ["council"];

/** The preset that settings name, with their options. */
export function presetFor({ protocol = "council" }: CouncilSettings, _question?: string): Unseated<never> {
  if (!protocolNames.includes(protocol)) {
    throw new SetupError(`There is no protocol "${protocol}". ${suggestion(protocol, protocolNames)}`);
  }
  return { council: council(), members: 3, judges: 0 };
}
