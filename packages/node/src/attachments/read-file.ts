import { open, stat } from "node:fs/promises";
import { type Attachment, limits } from "@enbanc/core";

/** Why a file was left out. */
export type SkipReason = "ignored" | "binary" | "too large" | "empty" | "not a file";

const signatures: [RegExp, string][] = [
  [/^\x89PNG\r\n/, "image/png"],
  [/^\xff\xd8\xff/, "image/jpeg"],
  [/^GIF8[79]a/, "image/gif"],
  [/^RIFF.{4}WEBP/s, "image/webp"],
  [/^%PDF-/, "application/pdf"],
];

/** One file as it is on disk, not yet masked. Its size and first bytes decide whether the rest is read. */
export async function readFileAs(
  name: string,
  path: string,
  media: boolean,
): Promise<Attachment<Uint8Array> | SkipReason> {
  const stats = await stat(path);
  if (!stats.isFile()) return "not a file";
  if (stats.size > limits.attachmentBytes) return "too large";
  if (stats.size === 0) return "empty";
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(8000), 0, 8000, 0);
    const head = buffer.toString("latin1", 0, bytesRead);
    const mediaType = signatures.find(([signature]) => signature.test(head))?.[1];
    if (mediaType) return media ? { name, mediaType, data: await file.readFile() } : "binary";
    if (head.includes("\0")) return "binary";
    return { name, text: new TextDecoder().decode(await file.readFile()).replaceAll("\r\n", "\n") };
  } finally {
    await file.close();
  }
}
