import { type Exhibit, type PhaseContext, redactIdentity } from "@enbanc/core";

/** Text under headings, leaving out the empty ones. A list item's later lines are indented, so it cannot forge another. */
export function sections(lead: string, rest: Record<string, string | readonly string[] | null | undefined>): string {
  const bodies = Object.entries(rest).map(([heading, body]) => {
    const written =
      typeof body === "string" ? body : body?.map((item) => `- ${item.replace(/\r\n?|\n/g, "\n  ")}`).join("\n");
    return written && `${heading}:\n${written}`;
  });
  return [lead, ...bodies].filter(Boolean).join("\n\n");
}

/** What readers call a seat, such as "Panelist B". */
export function titleOf(ctx: PhaseContext, seat: string): string {
  return ctx.blind(seat, "").title;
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
