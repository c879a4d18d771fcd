// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes.
const sequences = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
/** Every control character but the tab and the line feed, and the marks that reorder text. */
const controls = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text without escape sequences or control characters. */
export function printable(text: string): string {
  return text.replace(sequences, "").replace(/\r\n?/g, "\n").replace(controls, "");
}

/** Printable text on one line, cut with an ellipsis after `most` characters. */
export function oneLine(text: string, most = Infinity): string {
  const line = printable(text).replace(/\s+/g, " ").trim();
  return line.length > most
    ? `${line
        .slice(0, most - 1)
        .replace(/\p{Cs}$/u, "")
        .trimEnd()}…`
    : line;
}
