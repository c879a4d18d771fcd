import { type Exhibit, type PhaseContext, redactIdentity } from "@enbanc/core";
import { z } from "zod";

/** A field that must say something. */
export const text = z.string().trim().min(1);

const unsaid = /^(null|none|n\/a|-)?\.?$/i;

/** A field that may be left unsaid. Models often spell that out, which reads as null too. */
export const textOrNull = z
  .string()
  .nullable()
  .transform((said) => (said === null || unsaid.test(said.trim()) ? null : said.trim()));

/** Text under headings, leaving out the empty ones. A list item's later lines are indented, so it cannot forge another. */
export function sections(lead: string, rest: Record<string, string | readonly string[] | null | undefined>): string {
  const bodies = Object.entries(rest).map(([heading, body]) => {
    const written =
      typeof body === "string" ? body : body?.map((item) => `- ${item.replace(/\r\n?|\n/g, "\n  ")}`).join("\n");
    return written && `${heading}:\n${written}`;
  });
  return [lead, ...bodies].filter(Boolean).join("\n\n");
}

/** What a judge wrote, as others may read it. Its model is named because a fresh seat is not on the roster. */
export function fromJudge(
  ctx: PhaseContext,
  { seat, model }: { seat: string; model: string },
  title: string,
  written: string,
): Exhibit {
  return { title, text: redactIdentity(ctx.blind(seat, written).text, { id: model }) };
}
