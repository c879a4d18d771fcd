import { SetupError } from "@enbanc/core";
import type { Line, Source } from "./sources.ts";

const hunkHeader = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const kinds: Record<string, Line["kind"]> = { "+": "added", "-": "removed", " ": "kept", "": "kept" };

/** Reads a unified diff. Whatever is not a line of code is kept as a note, so that nothing goes unread. */
export function parseDiff(rows: readonly string[]): Source[] {
  const sources: Source[] = [];
  let source: Source = { path: "", form: "diff", lines: [] };
  let named = false;
  /** A deleted file has no new lines, so it keeps its old numbers. */
  let deleted = false;
  let hunk: { at: number; last: number; oldLeft: number; newLeft: number } | undefined;
  const begin = (path: string): void => {
    // Text before the first file, such as a commit message, goes with that file.
    source = { path, form: "diff", lines: sources.length ? [] : source.lines };
    sources.push(source);
    [hunk, named, deleted] = [undefined, false, false];
  };

  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as string;
    const next = rows[index + 1] ?? "";
    const header = hunkHeader.exec(row);
    // While a hunk still owes lines, "--- x" is the removal of "-- x".
    const isOwed = hunk !== undefined && hunk.oldLeft > 0 && hunk.newLeft > 0;
    const kind = kinds[row.charAt(0)];
    if (row.startsWith("diff --git ")) begin(gitPath(row.slice("diff --git ".length)));
    else if (row.startsWith("--- ") && next.startsWith("+++ ") && !isOwed && rows[index + 2]?.startsWith("@@")) {
      if (named || hunk || !sources.length) begin("");
      deleted = headerPath(next) === "/dev/null";
      source.path = headerPath(deleted ? row : next).replace(/^[ab]\//, "");
      named = true;
      index++;
    } else if (header && sources.length) {
      const [oldStart = 0, oldLeft = 1, newStart = 0, newLeft = 1] = header
        .slice(1)
        .map((digits) => (digits ? Number(digits) : undefined));
      const at = Math.max(1, deleted ? oldStart : newStart);
      hunk = { at, last: deleted ? Infinity : Math.max(at, at + newLeft - 1), oldLeft, newLeft };
      source.lines.push({ at, kind: "note", text: `…${row.slice(header[0].length)}` });
    } else if (hunk && kind) {
      source.lines.push({ at: kind === "removed" ? Math.min(hunk.at, hunk.last) : hunk.at, kind, text: row.slice(1) });
      if (kind !== "removed" || deleted) hunk.at++;
      if (kind !== "added") hunk.oldLeft--;
      if (kind !== "removed") hunk.newLeft--;
    } else if (!/^index [\da-f]+\.\./.test(row)) {
      if (!hunk && /^(rename|copy) to /.test(row)) source.path = unquoted(row.replace(/^\w+ to /, ""));
      source.lines.push({ at: hunk?.at ?? 1, kind: "note", text: row });
    }
  }
  if (!sources.length) {
    throw new SetupError(
      "The diff names no file. Pass a unified diff, as `git diff --no-color` prints it, or use `files` or `design`.",
    );
  }
  return sources;
}

function headerPath(row: string): string {
  return unquoted(row.slice(4).replace(/\t.*/, ""));
}

/** The two names are the same but for a rename, which a later line settles. */
function gitPath(names: string): string {
  return unquoted(names.slice(Math.ceil(names.length / 2))).replace(/^b\//, "");
}

const escapes: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** Git quotes an odd name as C does, with its bytes in octal. */
function unquoted(name: string): string {
  if (!/^".*"$/s.test(name)) return name;
  return name.slice(1, -1).replace(/(?:\\[0-3][0-7]{2})+|\\(.)/g, (octal, letter?: string) => {
    if (letter) return escapes[letter] ?? letter;
    const bytes = octal.split("\\").slice(1);
    return new TextDecoder().decode(Uint8Array.from(bytes, (digits) => Number.parseInt(digits, 8)));
  });
}
