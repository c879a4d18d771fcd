import { SetupError } from "../base/errors.ts";
import { limits } from "../base/limits.ts";

/** Text, or an image or PDF as bytes or base64. */
export type Attachment<Data = string | Uint8Array> =
  { name: string; text: string } | { name: string; mediaType: string; data: Data };

/** What a council is asked. A string is a task with only a question. */
export type TaskInput =
  string | { question: string; attachments?: readonly Attachment[] | undefined; sealed?: string | undefined };

/** An earlier question and its answer. */
export interface Exchange {
  question: string;
  answer: string;
}

/** A checked task, as phases and the journal see it. */
export interface Task {
  question: string;
  attachments: Attachment<string>[];
  /** What the council's `.context()` gave. Seats get it as they get attachments. */
  context?: Attachment<string>[];
  /** The caller's own answer, which is judged blind beside the members'. */
  sealed?: string;
  /** The caller's own instructions. */
  system?: string;
  /** What this task follows up, oldest first. */
  history: Exchange[];
}

const mediaTypes = ["image/png", "image/jpeg", "image/gif", "image/webp", "application/pdf"];

export function toTask(
  input: TaskInput,
  follows?: Exchange & Pick<Task, "history" | "system">,
  system: string | undefined = follows?.system,
): Task {
  const { question, attachments = [], sealed } = typeof input === "string" ? { question: input } : (input ?? {});
  if (typeof question !== "string" || !question.trim()) {
    throw new SetupError("The question is empty. Pass a string, or an object with a `question`.");
  }
  if (sealed !== undefined && !sealed.trim()) throw new SetupError("The sealed answer is empty. Leave it out instead.");
  if (follows && !Array.isArray(follows.history))
    throw new SetupError("`follows` takes the earlier verdict itself, not its id or its answer.");
  checkSize(attachments);
  return {
    question,
    attachments: attachments.map(toJson),
    ...(sealed === undefined ? {} : { sealed }),
    ...(system === undefined ? {} : { system }),
    history: follows ? [...follows.history, { question: follows.question, answer: follows.answer }] : [],
  };
}

export function withContext(task: Task, context: readonly Attachment[]): Task {
  if (!Array.isArray(context))
    throw new SetupError("The function given to .context() must return a list of { name, text }, which may be empty.");
  checkSize([...task.attachments, ...context]);
  return { ...task, context: context.map(toJson) };
}

function checkSize(attachments: readonly Attachment[]): void {
  let bytes = 0;
  for (const attachment of attachments) {
    bytes += sizeOf(attachment);
    if (bytes > limits.attachmentBytes) {
      throw new SetupError(`With "${attachment.name}", the attachments pass the limit of 20 MiB. Attach less.`);
    }
  }
}

function sizeOf(attachment: Attachment): number {
  const { name, text, data, mediaType } = attachment as {
    name?: string;
    text?: string;
    mediaType?: string;
    data?: string | Uint8Array;
  };
  if (typeof name === "string" && typeof text === "string") {
    return text.length > limits.attachmentBytes ? text.length : new TextEncoder().encode(text).length;
  }
  if (typeof name === "string" && data?.length && mediaTypes.includes(mediaType ?? "")) {
    return typeof data === "string" ? Math.floor(data.length * 0.75) : data.length;
  }
  throw new SetupError(
    `${typeof name === "string" ? `The attachment "${name}"` : "An attachment"} must be { name, text }, or { name, data, mediaType } with one of ${mediaTypes.join(", ")}.`,
  );
}

function toJson(attachment: Attachment): Attachment<string> {
  if ("text" in attachment) return { name: attachment.name, text: attachment.text };
  const { name, mediaType, data } = attachment;
  return { name, mediaType, data: typeof data === "string" ? data : toBase64(data) };
}

function toBase64(bytes: Uint8Array): string {
  const chunk = 3 * 4096;
  let text = "";
  for (let start = 0; start < bytes.length; start += chunk) {
    text += btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + chunk)));
  }
  return text;
}
