import { type Exhibit, type PhaseContext, redactIdentity } from "@enbanc/core";
import { ownLabel } from "@enbanc/core/internal";

export type Sections = Record<string, string | readonly string[] | null | undefined>;

/** Text under headings, leaving out the empty ones. A list item's later lines are indented, so it cannot forge another. */
export function sections(lead: string, rest: Sections): string {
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
  { title, kind }: Pick<Exhibit, "title" | "kind">,
  written: string,
): Exhibit {
  return { title, kind, text: redactIdentity(ctx.blind(seat, written).text, { id: model }) };
}

/** The exhibits of one answer, under another name than its alias. */
export function retitled(exhibits: readonly Exhibit[], name: string): Exhibit[] {
  return exhibits.map((exhibit) => ({ ...exhibit, title: exhibit.title.replace(/^[^:]+/, name) }));
}

/** The exhibits of an answer, for its own author. */
export function asOwn(exhibits: readonly Exhibit[]): Exhibit[] {
  return retitled(exhibits, "Your own answer").map((exhibit) => ({
    ...exhibit,
    [exhibit.label ? "label" : "about"]: ownLabel,
  }));
}
