import { addAbortSignal } from "node:stream";
import { type Attachment, limits, SetupError } from "@enbanc/core";
import { describeWithheld, maskSecrets, readAttachments } from "@enbanc/node";
import type { Io } from "./io.ts";
import { say } from "./output.ts";

/** All of stdin as text with credentials masked, and a line on stderr if any were. */
export async function readStdin(io: Io, { mayBeEmpty = false } = {}): Promise<string> {
  const waiting = io.stdin.isTTY
    ? "Reading from the keyboard. End with Ctrl-D."
    : "Waiting for stdin to end. To send none, add < /dev/null.";
  const reminder = setTimeout(() => say(io.stderr, waiting), io.stdin.isTTY ? 0 : 2000).unref();
  io.stdin.once("close", () => clearTimeout(reminder));
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of addAbortSignal(io.signal, io.stdin)) {
    chunks.push(Buffer.from(chunk));
    bytes += chunk.length;
    if (bytes > limits.attachmentBytes) throw new SetupError("Stdin passes the limit of 20 MiB. Send less.");
  }
  const raw = new TextDecoder().decode(Buffer.concat(chunks));
  if (raw.includes("\0")) throw new SetupError("Stdin is binary, or text that is not UTF-8. Convert it first.");
  if (!raw.trim() && !mayBeEmpty) throw new SetupError("Stdin is empty.");
  const { text, count } = maskSecrets(raw);
  say(io.stderr, ...describeWithheld({ masked: count ? [{ name: "stdin", count }] : [], skipped: [] }));
  return text;
}

/** What `--attach` names, with "-" as stdin, and a line on stderr for whatever was masked or skipped. */
async function attachmentsFrom(paths: readonly string[], io: Io, media = true): Promise<Attachment[]> {
  const files = paths.filter((path) => path !== "-");
  const { attachments, ...withheld } = await readAttachments(files, { cwd: io.cwd, media });
  say(io.stderr, ...describeWithheld(withheld));
  return paths.includes("-") ? [...attachments, { name: "stdin", text: await readStdin(io) }] : attachments;
}

/** The question, the attachments and the sealed answer, from wherever the arguments say. */
export async function taskFrom(
  question: string | undefined,
  { attach = [], sealed }: { attach?: string[]; sealed?: string },
  io: Io,
): Promise<{ question: string; attachments: Attachment[]; sealed?: string }> {
  if (question === undefined && io.stdin.isTTY) {
    throw new SetupError('There is no question. Give it in quotes: enbanc "Postgres or Redis?"');
  }
  const readers = [question ?? "-", ...attach, sealed].filter((source) => source === "-").length;
  if (readers > 1) {
    throw new SetupError("Stdin can be only one of the question, an attachment and the sealed answer.");
  }
  if (question?.trim() === "") throw new SetupError("The question is empty.");
  const [own, ...more] = sealed === undefined ? [] : await attachmentsFrom([sealed], io, false);
  if (more.length) throw new SetupError(`--sealed takes one file, and "${sealed}" is several.`);
  const attachments = await attachmentsFrom(attach, io);
  // `git diff | enbanc "Merge this?"` must not be answered without the diff.
  const piped = !readers && io.piped ? await readStdin(io, { mayBeEmpty: true }) : "";
  return {
    attachments: piped.trim() ? [...attachments, { name: "stdin", text: piped }] : attachments,
    question: question === undefined || question === "-" ? (await readStdin(io)).trim() : question,
    sealed: own && "text" in own ? own.text : undefined,
  };
}
