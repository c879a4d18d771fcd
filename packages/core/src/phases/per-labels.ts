const mostKept = 512;

/**
 * Remembers what is made for each list of labels. A ballot's schema depends on its labels, and building and exporting
 * a schema costs more than the rest of a call.
 */
export function perLabels<Args extends unknown[], Made>(make: (...args: Args) => Made): (...args: Args) => Made {
  const made = new Map<string, Made>();
  return (...args) => {
    const key = JSON.stringify(args);
    if (made.size >= mostKept) made.clear();
    if (!made.has(key)) made.set(key, make(...args));
    return made.get(key) as Made;
  };
}
