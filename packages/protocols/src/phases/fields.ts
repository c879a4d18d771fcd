import { type Case, objectOf, type Schema } from "@enbanc/core";
import { z } from "zod";

/** A field that must say something. */
export const text = z.string().trim().min(1);

const unsaid = /^(null|none|n\/a|-)?\.?$/i;

/** A field that may be left unsaid. Models often spell that out, which reads as null too. */
export const textOrNull = z
  .string()
  .nullable()
  .transform((said) => (said === null || unsaid.test(said.trim()) ? null : said.trim()));

/** A form with one more field, `output`, if the council asks for a typed result. */
export function withOutput<Filled>({ output }: Case, form: Schema & { shape: object }): Schema<Filled> {
  return (output ? objectOf({ ...form.shape, output: output.schema }) : form) as Schema<Filled>;
}
