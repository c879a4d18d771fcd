import { SetupError, type Task, type TaskInput } from "@enbanc/core";
import { parseDiff } from "./parse-diff.ts";

/** What to review: any of a diff, whole files and a design. A string is a design. */
export type ReviewInput =
  | string
  | {
      /** A unified diff, as git prints it. */
      diff?: string;
      /** Whole files. An image or a PDF is shown as background. */
      files?: Exclude<TaskInput, string>["attachments"];
      design?: string;
      /** Changed files that need a review and cannot be shown, as `readChanges` names them. With any, it cannot pass. */
      unread?: readonly string[];
      /** What the change is for, or what to look at hardest. */
      question?: string;
    }
  | TaskInput;

export interface Line {
  /** Its number in the file as it is after the change. A removed line has the number of the line that now stands there. */
  at: number;
  /** `note` is what a diff says about a file or a hunk. */
  kind: "kept" | "added" | "removed" | "note";
  text: string;
}

/** One file under review, as far as it is shown. */
export interface Source {
  path: string;
  form: "diff" | "file" | "design";
  lines: Line[];
}

const diffName = "(diff)";
const unreadName = "(unread)";
/** The `file` of a finding in a design. */
const designName = "(design)";

/** It presumes no fault: asked what is wrong, a model finds something. */
const standardQuestion = "Is the material under review correct and safe?";

export function toReviewTask(input: ReviewInput): TaskInput {
  const given: Partial<Exclude<TaskInput, string>> & Extract<ReviewInput, { diff?: string }> =
    typeof input === "string" ? { design: input } : (input ?? {});
  const { diff, design, files = [], attachments = [], unread = [], question, sealed } = given;
  const texts = Object.entries({ [diffName]: diff, [designName]: design }).flatMap(([name, text]) => {
    if (text !== undefined && typeof text !== "string")
      throw new SetupError(`The ${name.slice(1, -1)} must be a string.`);
    return text?.trim() ? [{ name, text }] : [];
  });
  if (unread.length) texts.push({ name: unreadName, text: JSON.stringify(unread) });
  return { question: question?.trim() || standardQuestion, attachments: [...texts, ...files, ...attachments], sealed };
}

const parsed = new WeakMap<Task, Source[]>();

/** The task's text, file by file and line by line. */
export function sourcesOf(task: Task): Source[] {
  const sources =
    parsed.get(task) ??
    task.attachments.flatMap((file): Source[] => {
      if (!("text" in file) || !file.text.trim() || file.name === unreadName) return [];
      const rows = linesOf(file.text);
      if (file.name === diffName) return parseDiff(rows);
      const lines = rows.map((text, index): Line => ({ at: index + 1, kind: "kept", text }));
      return [{ path: file.name, form: file.name === designName ? "design" : "file", lines }];
    });
  parsed.set(task, sources);
  return sources;
}

/** The changed files that need a review and are not in the material. */
export function unreadIn({ attachments }: Task): string[] {
  return attachments.flatMap((file) => (file.name === unreadName && "text" in file ? JSON.parse(file.text) : []));
}

export function linesOf(text: string): string[] {
  return text.replace(/^\ufeff|\r?\n$/g, "").split(/\r?\n/);
}
