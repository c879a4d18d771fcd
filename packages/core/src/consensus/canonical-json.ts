/**
 * JSON in which the order of an object's keys makes no difference. `undefined` is `null`. A `Set` or `Map`, which JSON
 * would write as `{}` whatever it held, is a sorted list of its members.
 */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, inCanonicalOrder) ?? "null";
}

function inCanonicalOrder(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if (value instanceof Set || value instanceof Map) return [...value].map(canonicalJson).sort();
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
