import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { SetupError } from "@enbanc/core";
import { messageOf } from "@enbanc/core/internal";
import { parse } from "csv-parse/sync";

/** One labelled case: a question to ask, the answers that members have already given, or both. */
export interface CaseRow {
  /** Where it is in its file. */
  line: number;
  question?: string;
  correct: unknown;
  /** Recorded answers, by member. Null is no answer. */
  answers?: Record<string, unknown>;
}

interface Fields {
  line: number;
  entries: [name: string, value: unknown][];
}

const columnNames = {
  question: ["question", "input", "prompt"],
  correct: ["correct", "correctanswer", "expected", "expectedanswer", "gold", "label", "target", "answer"],
};
const recordedPrefix = /^answers\s*[.:]\s*/i;
const delimiters = [",", ";", "\t", "|"];

const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === "string" && !value.trim());

/** Reads labelled cases from JSON Lines (`.jsonl`, `.ndjson`), a JSON array (`.json`) or a table (`.csv`, `.tsv`), in UTF-8. */
export async function readCases(path: string): Promise<CaseRow[]> {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
    const isJson = /^\.(nd)?jsonl?$/i.test(extname(path));
    const cases = (isJson ? jsonRows(text) : tableRows(text)).map(toCase);
    if (cases.length === 0) throw new Error("It holds no cases.");
    return cases;
  } catch (error) {
    const isEncoding = Object(error).code === "ERR_ENCODING_INVALID_ENCODED_DATA";
    const problem = isEncoding ? 'It is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8".' : messageOf(error);
    throw new SetupError(`Cannot read cases from ${path}. ${problem}`, { cause: error });
  }
}

function jsonRows(text: string): Fields[] {
  const toFields = (value: unknown, line: number): Fields => {
    if (typeof value !== "object" || !value || Array.isArray(value))
      throw new Error(`Case ${line} is not a JSON object.`);
    return { line, entries: Object.entries(value) };
  };
  if (text.trimStart().startsWith("["))
    return (JSON.parse(text) as unknown[]).map((value, at) => toFields(value, at + 1));
  return text.split(/\r\n?|\n/).flatMap((line, at) => {
    if (!line.trim()) return [];
    try {
      return toFields(JSON.parse(line), at + 1);
    } catch (error) {
      throw new Error(`Line ${at + 1} is not one whole JSON object: ${messageOf(error)}`);
    }
  });
}

/** The header is the first row that names the right answer's column, so there may be a title above it. */
function findHeader(lines: readonly string[]): { at: number; delimiter: string } {
  for (const [at, line] of lines.slice(0, 50).entries()) {
    for (const delimiter of delimiters) {
      const names = line.split(delimiter).map((cell) => plain(cell.replaceAll('"', "")));
      if (names.filter(Boolean).length > 1 && names.some((name) => columnNames.correct.includes(name)))
        return { at, delimiter };
    }
  }
  throw new Error('It needs a header row that names the columns "question" and "correct".');
}

function tableRows(saved: string): Fields[] {
  const lines = saved.split(/\r\n?|\n/);
  const { at, delimiter } = findHeader(lines);
  // Replace the title with blank lines, so that line numbers in messages stay right.
  const text = lines.fill("", 0, at).join("\n");
  const options = {
    delimiter,
    trim: true,
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_empty_values: true,
    info: true,
  };
  const [header, ...rows] = parse(text, options) as unknown as { record: string[]; info: { lines: number } }[];
  const names = header?.record.map((name) => name.trim()) ?? [];
  const holdsAnswer = (name: string): boolean => columnNames.correct.includes(plain(name)) || recordedPrefix.test(name);

  const body = rows.filter(({ record }) => record.join() !== header?.record.join() && !isFence(record));
  if (names.some((name) => recordedPrefix.test(name))) {
    const answersIn = (record: string[]): string[] =>
      record.filter((cell, column) => holdsAnswer(names[column] ?? "") && !isBlank(cell));
    const [first = [], ...rest] = body.map(({ record }) => answersIn(record));
    if (describesColumns(first, rest)) {
      throw new Error(
        `Line ${body[0]?.info.lines} looks like units or notes, not a case. Remove it, or if it is a case, move it lower.`,
      );
    }
    const note = body.find(({ record }) => record.length < names.length && answersIn(record).length < 2);
    if (note) throw new Error(`Line ${note.info.lines} is too short to be a case. Remove it, or give it every cell.`);
  }

  return body.map(({ record, info: { lines: line } }) => {
    if (record.some((cell, column) => column >= names.length && !isBlank(cell))) {
      throw new Error(
        `Line ${line} has more cells than the header. Put quotes around a cell that holds "${delimiter}".`,
      );
    }
    const entries = names.map((name, column): [string, unknown] => {
      const cell = record[column]?.trim() || null;
      return [name, cell && holdsAnswer(name) ? plainNumber(cell, delimiter, line) : cell];
    });
    return { line, entries };
  });
}

/** A line that opens or closes a block of code, as around a table copied from a chat. */
function isFence([first = "", ...rest]: readonly string[]): boolean {
  return /^(`{3,}|~{3,})\w*$/.test(first) && rest.every(isBlank);
}

/** Whether the answers in the first row are unlike all below: words over numbers, asides over text, or no known label. */
function describesColumns(first: readonly string[], rest: readonly string[][]): boolean {
  const below = rest.flat();
  if (first.length === 0 || below.length === 0) return false;
  const isNumber = (cell: string): boolean => /^[-+]?[\d.,\s]*\d(e[-+]?\d+)?$/i.test(cell);
  const isAside = (cell: string): boolean => /^(\(.*\)|\[.*\]|<.*>|:?-{3,}:?)$/.test(cell);
  if (rest.every((row) => row.some(isNumber))) return !first.some(isNumber);
  if (first.every(isAside) && !below.some(isAside)) return true;
  const labels = new Set(below.map(plain));
  return labels.size * 2 <= rest.length && !first.some((cell) => labels.has(plain(cell)));
}

/** A number as a spreadsheet formats it, written as a model would answer it. Any other cell is left alone. */
function plainNumber(cell: string, delimiter: string, line: number): string {
  const text = cell.normalize("NFKC");
  // Spreadsheets separate cells with semicolons where the comma is the decimal mark.
  if (delimiter !== "," && /^-?[1-9]\d{0,2}[,.]\d{3}$/.test(text) && (delimiter === ";" || text.includes(","))) {
    throw new Error(
      `Line ${line}: "${cell}" may be a fraction or in the thousands. Write it with no thousands mark, or add a decimal place.`,
    );
  }
  if (/^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)) return text.replaceAll(",", "");
  if (delimiter !== "," && /^-?(\d+|[1-9]\d{0,2}([. ]\d{3})+),\d+$|^-?[1-9]\d{0,2}( \d{3})+$/.test(text)) {
    return String(Number(text.replace(/[. ]/g, "").replace(",", ".")));
  }
  return /^-?\d(\.\d+)?E[+-]\d+$/i.test(text) ? String(Number(text)) : cell;
}

function toCase({ line, entries }: Fields): CaseRow {
  const field = (names: readonly string[]): unknown => {
    const name = names.find((known) => entries.some(([given]) => plain(given) === known));
    const found = entries.filter(([given]) => plain(given) === name);
    if (found.length > 1) throw new Error(`"${found[0]?.[0]}" is named twice. Keep one.`);
    return found[0]?.[1];
  };
  const [question, correct, nested] = [field(columnNames.question), field(columnNames.correct), field(["answers"])];
  const recorded = [
    ...(typeof nested === "object" && nested && !Array.isArray(nested) ? Object.entries(nested) : []),
    ...entries
      .filter(([name]) => recordedPrefix.test(name))
      .map(([name, value]) => [name.replace(recordedPrefix, ""), value] as const),
  ];
  if (new Set(recorded.map(([member]) => member)).size < recorded.length)
    throw new Error("A member is named twice. Keep one.");
  // A blank right answer is allowed only with recorded answers, since a program's right output can be empty.
  if (correct === undefined || correct === null || (isBlank(correct) && recorded.length === 0)) {
    throw new Error(`Line ${line} has no "correct" answer. Label it, or remove it.`);
  }
  const asks = typeof question === "string" && !isBlank(question);
  if (!asks && recorded.length === 0)
    throw new Error(`Line ${line} has no "question" as text, and no recorded answers (columns named answers.MODEL).`);
  return {
    line,
    ...(asks && { question }),
    correct,
    ...(recorded.length > 0 && { answers: Object.fromEntries(recorded) }),
  };
}
