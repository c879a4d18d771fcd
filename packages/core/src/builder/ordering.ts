import { checkKeys } from "../base/check-keys.ts";
import { SetupError } from "../base/errors.ts";
import type { AnyPhase } from "../engine/run/phase.ts";

/** Where a phase goes, by the name of another. Without one, it goes last. */
export type Placement<Name extends string = string> = { before: Name } | { after: Name } | { replace: Name };

export function placed(phases: readonly AnyPhase[], phase: AnyPhase, where?: Placement): AnyPhase[] {
  if (typeof phase?.run !== "function") {
    throw new SetupError("Expected a phase, such as opinions() with its brackets, or what definePhase returns.");
  }
  if (where !== undefined) checkKeys("The place of a phase", where, ["before", "after", "replace"]);
  if (where && Object.keys(where).length !== 1)
    throw new SetupError("A phase's place is one of before, after and replace.");
  const [[relation, anchor] = ["after", phases.at(-1)?.name]] = Object.entries(where ?? {});
  const index = phases.findIndex(({ name }) => name === anchor);
  if (where && index < 0) {
    throw new SetupError(
      `There is no phase "${anchor}". The phases are: ${phases.map(({ name }) => name).join(", ")}.`,
    );
  }
  const result = phases.toSpliced(relation === "after" ? index + 1 : index, relation === "replace" ? 1 : 0, phase);
  const [need = phase.overlaps] = phase.needs.slice(-1);
  if (phases.length === 0 && need) {
    throw new SetupError(
      `The phase "${phase.name}" needs "${need}" to come before it, and the first phase added takes the place of the defaults. To keep them, say where it goes: .phase(…, { after: "${need}" }).`,
    );
  }
  checkOrder(result);
  return result;
}

function checkOrder(phases: readonly AnyPhase[]): void {
  const before = new Set<string>();
  for (const { name, needs, overlaps } of phases) {
    if (before.has(name))
      throw new SetupError(`Two phases are named "${name}". Rename one, or pass { replace: "${name}" }.`);
    const missing = [...needs, ...(overlaps ? [overlaps] : [])].find((need) => !before.has(need));
    if (missing) throw new SetupError(`The phase "${name}" needs "${missing}" to come before it.`);
    before.add(name);
  }
}
