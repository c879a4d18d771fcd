import type { RunRecord } from "@enbanc/core";
import { canonicalJson } from "@enbanc/core/internal";
import { block, inline, json, list, paragraphs, quote } from "../markdown/text.ts";
import { named } from "../wording.ts";

type Said = string | null | undefined;

/** Writes what models said as Markdown, with seats in place of aliases. Empty text gives nothing. */
export interface Words {
  block(said: Said): string;
  quote(said: Said): string;
  list(said: readonly Said[]): string;
  /** A bold lead-in, then the text. */
  under(lead: string, said: Said): string;
  /** For a table cell or a list item, which escape it themselves. */
  plain(said: string): string;
}

export function wordsOf(record: RunRecord): Words {
  const plain = (said: string): string => named(record, said);
  return {
    plain,
    block: (said) => (said ? block(plain(said)) : ""),
    quote: (said) => (said ? quote(plain(said)) : ""),
    list: (said) => list(said.flatMap((item) => (item ? plain(item) : []))),
    under: (lead, said) => (said ? paragraphs(`**${inline(lead)}**`, quote(plain(said))) : ""),
  };
}

/** The output that the caller asked for with `.output()`, which takes the place of the preset's own result. */
export function typedOutput({ verdict }: RunRecord, own: unknown): string {
  if (!verdict || canonicalJson(verdict.output) === canonicalJson(own)) return "";
  return json(verdict.output);
}

/** "a = b > c". */
export function inTiers(ranking: readonly (readonly string[])[]): string {
  return ranking.map((tier) => tier.join(" = ")).join(" > ");
}

/** "a, b against c". */
export function inBlocs(blocs: readonly (readonly string[])[]): string {
  const listed = blocs.map((bloc) => bloc.join(", ")).join(" against ");
  return blocs.length === 1 ? `all agree (${listed})` : listed || "not compared";
}
