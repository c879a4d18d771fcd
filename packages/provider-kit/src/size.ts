/** The models that were measured as poor chairs and readers have up to 3 billion parameters. */
const smallBelowBillions = 4;

/**
 * True if a model's name gives it under 4 billion parameters, as `llama3.2:3b` and `smollm2-135m` do. Of several sizes,
 * the largest counts.
 */
export function isSmall(model: string): true | undefined {
  // An underscore is a decimal point in `stablelm-2-1_6b`, but not in `llama_3_8b` or `gemma-2_27b`.
  const name = model.replace(/(?<=-\d)_(?=\db)/i, ".");
  const sizes = [...name.matchAll(/(?<![a-z\d.])(?:(\d+(?:\.\d+)?)b|(\d{3})m)(?![a-z\d])/gi)];
  const billions = sizes.map(([, b, m]) => (b ? Number(b) : Number(m) / 1000));
  return (billions.length > 0 && Math.max(...billions) < smallBelowBillions) || undefined;
}
