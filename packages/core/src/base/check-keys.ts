import { SetupError } from "./errors.ts";
import { nearest } from "./nearest.ts";

/** Throws a `SetupError` unless `given` is an object whose keys are all known. It suggests the nearest known key. */
export function checkKeys(what: string, given: unknown, known: readonly string[]): void {
  const shape = `{ ${known.join(", ")} }`;
  if (typeof given !== "object" || given === null) throw new SetupError(`${what} takes ${shape}, not ${given}.`);
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const meant = nearest(unknown, known);
  throw new SetupError(`${what} has no "${unknown}". ${meant ? `Did you mean "${meant}"?` : `It takes ${shape}.`}`);
}
