import type { Case } from "@enbanc/core";

/** A phase's options, or a function that picks them once the question and the panel are known. */
export type PerCase<Options> = Options | ((matter: Case) => Options);

export function termsFor<Options extends object>(options: PerCase<Options>, matter: Case): Options {
  return typeof options === "function" ? options(matter) : options;
}
