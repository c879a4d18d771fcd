import { SetupError } from "./errors.ts";

/** Refuses anything but an object with known keys, since an option that is silently dropped may have been a cap. */
export function checkKeys(what: string, given: unknown, known: readonly string[]): void {
  const shape = `{ ${known.join(", ")} }`;
  if (typeof given !== "object" || given === null) throw new SetupError(`${what} takes ${shape}, not ${given}.`);
  const stray = Object.keys(given).find((key) => !known.includes(key));
  if (stray !== undefined) throw new SetupError(`${what} has no "${stray}". It takes ${shape}.`);
}
