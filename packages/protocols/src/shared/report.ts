import type { RunRecord } from "@enbanc/core";

/**
 * A piece of a report, as data. Whoever draws it escapes its text and puts seats in place of aliases. `prose` and
 * `quote` hold a model's Markdown, and all other text is plain.
 */
export type Block =
  | { kind: "section"; title: string; blocks: Block[] }
  | { kind: "line"; lead?: string; text: string }
  | { kind: "prose"; text: string }
  | { kind: "quote"; lead?: string; text: string }
  | { kind: "list"; items: string[] }
  | { kind: "table"; header: string[]; rows: (string | number)[][] }
  | { kind: "common"; part: CommonPart };

/** What the reporters can say of any run. `contest` is why it is contested, and `standing` its status and vote. */
export type CommonPart = "answer" | "contest" | "standing" | "dissent" | "sources" | "caveats" | "facts";

/** A file of a report. With `withQuestion`, the question follows its title. */
export type ReportFile = { title: string; withQuestion?: boolean; blocks: Block[] } | { json: unknown };

/** What a preset adds to a run's reports. The run may have failed, and then has only some of its phases. */
export interface Report {
  /** Follows the answer, in `final-output.md` and on the page. */
  sections?(record: RunRecord): Block[];
  /** Follows the panel in `debrief.md`. */
  debrief?(record: RunRecord): Block[];
  /** Its own files, by name. Each gives undefined for a run that has no such file. */
  files?: Record<string, (record: RunRecord) => ReportFile | undefined>;
}

/** A block, or nothing. Each function here gives nothing where there is nothing to show. */
export type Piece = Block | Nothing;
type Nothing = false | null | undefined | "";

export function present(...pieces: readonly Piece[]): Block[] {
  return pieces.flatMap((piece) => piece || []);
}

export function section(title: string, ...pieces: readonly Piece[]): Piece {
  return pieces.some(Boolean) && { kind: "section", title, blocks: present(...pieces) };
}

export function line(text: string | Nothing, lead?: string): Piece {
  return text && { kind: "line", lead, text };
}

export function prose(text: string | Nothing): Piece {
  return text && { kind: "prose", text };
}

export function quote(text: string | Nothing, lead?: string): Piece {
  return text && { kind: "quote", lead, text };
}

export function list(items: readonly (string | Nothing)[] = []): Piece {
  return items.some(Boolean) && { kind: "list", items: items.flatMap((item) => item || []) };
}

export function table(header: string[], rows: (string | number)[][] = []): Piece {
  return rows.length > 0 && { kind: "table", header, rows };
}

export function common(part: CommonPart): Block {
  return { kind: "common", part };
}

/** "1 call", "2,000 calls". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "2027-01-02 04:30 UTC". */
export function timestamp(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
