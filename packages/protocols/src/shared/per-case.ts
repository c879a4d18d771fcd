import type { Case, Instructions } from "@enbanc/core";

/** A phase's options, or a function that picks them once the question and the panel are known. */
export type PerCase<Options> = Options | ((setup: Case) => Options);

export function optionsFor<Options extends object>(options: PerCase<Options>, setup: Case): Options {
  return typeof options === "function" ? options(setup) : options;
}

/** The caller's wording in a phase's options, for `definePhase`. A preset journals its own. */
export function ownWording(options: PerCase<{ instructions?: Instructions }>): { instructions?: Instructions } {
  return typeof options === "function" ? {} : { instructions: options.instructions };
}
