/** The models that were measured as poor chairs and readers have up to 3 billion parameters. */
const smallBelowBillions = 4;

/**
 * True if a model's name gives it under 4 billion parameters, as `llama3.2:3b` and `smollm2-135m` do. Of several sizes,
 * as in `qwen3-30b-a3b`, the largest counts.
 */
export function isSmall(model: string): true | undefined {
  const sizes = [...model.matchAll(/(?<![a-z\d.])(?:(\d+(?:[._]\d+)?)b|(\d{3})m)(?![a-z\d])/gi)];
  const billions = sizes.map(([, b, m]) => (b ? Number(b.replace("_", ".")) : Number(m) / 1000));
  return (billions.length > 0 && Math.max(...billions) < smallBelowBillions) || undefined;
}
