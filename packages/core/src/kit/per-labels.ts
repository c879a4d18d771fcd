import { getOrInsert } from "../base/get-or-insert.ts";

const mostKept = 512;

/**
 * Remembers what is made for each list of labels. A ballot's schema depends on its labels, and building and exporting
 * a schema costs more than the rest of a call.
 */
export function perLabels<Args extends unknown[], Made>(make: (...args: Args) => Made): (...args: Args) => Made {
  const made = new Map<string, Made>();
  return (...args) => {
    if (made.size >= mostKept) made.clear();
    return getOrInsert(made, JSON.stringify(args), () => make(...args));
  };
}

/** The same, for what is made from a caller's function of the labels too. */
export function perFields<Key extends object, Args extends unknown[], Made>(
  make: (fields: Key, ...args: Args) => Made,
): (fields: Key, ...args: Args) => Made {
  const makers = new WeakMap<Key, (...args: Args) => Made>();
  return (fields, ...args) =>
    getOrInsert(makers, fields, () => perLabels((...own: Args) => make(fields, ...own)))(...args);
}
