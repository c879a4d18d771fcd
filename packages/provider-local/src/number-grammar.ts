import type { JsonSchema } from "@enbanc/provider-kit";

const fraction = '("." [0-9]{1,15})?';

/** A GBNF expression for the integers within the schema's bounds. */
export function integerGrammar(schema: JsonSchema): string {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = boundsOf(schema);
  const low = Math.max(Math.ceil(minimum), Math.floor(exclusiveMinimum) + 1);
  const high = Math.min(Math.floor(maximum), Math.ceil(exclusiveMaximum) - 1);
  return either(low < 0 && `"-" ${naturals(Math.max(1, -high), -low)}`, high >= 0 && naturals(Math.max(0, low), high));
}

/** A GBNF expression for decimals. A bound is rounded outwards to a whole number, and validation does the rest. */
export function numberGrammar(schema: JsonSchema): string {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = boundsOf(schema);
  const low = Math.floor(Math.max(minimum, exclusiveMinimum));
  const high = Math.ceil(Math.min(maximum, exclusiveMaximum));
  return either(low < 0 && `"-" ${decimals(Math.max(0, -high), -low)}`, high >= 0 && decimals(Math.max(0, low), high));
}

function boundsOf(schema: JsonSchema): Record<"minimum" | "maximum" | `exclusive${"Minimum" | "Maximum"}`, number> {
  const most = Number.MAX_SAFE_INTEGER;
  const bound = (value: unknown, absent: number): number =>
    typeof value === "number" && Math.abs(value) <= most ? value : absent;
  return {
    minimum: bound(schema.minimum, -most),
    maximum: bound(schema.maximum, most),
    exclusiveMinimum: bound(schema.exclusiveMinimum, -Infinity),
    exclusiveMaximum: bound(schema.exclusiveMaximum, Infinity),
  };
}

function decimals(low: number, high: number): string {
  return either(low < high && `${naturals(low, high - 1)} ${fraction}`, `"${high}" ".0"?`);
}

/** Covers the range with aligned blocks: 7 to 250 is 7-9, 10-99, 100-199, 200-249 and 250. */
function naturals(low: number, high: number): string {
  const blocks: string[] = [];
  for (let at = low; at <= high; ) {
    let places = 0;
    while (at > 0 && at % 10 ** (places + 1) === 0 && at + 10 ** (places + 1) - 1 <= high) places++;
    const size = 10 ** places;
    const head = String(at / size);
    const first = Number(head.at(-1));
    const last = Math.min(9, first + Math.floor((high - at + 1) / size) - 1);
    blocks.push(`"${head.slice(0, -1)}" [${first}-${last}] [0-9]{${places}}`);
    at += (last - first + 1) * size;
  }
  return either(...blocks);
}

function either(...options: (string | false)[]): string {
  return `(${options.filter(Boolean).join(" | ")})`;
}
