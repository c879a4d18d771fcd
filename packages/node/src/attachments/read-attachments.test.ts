import { execFileSync } from "node:child_process";
import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeWithheld, readAttachments } from "./index.ts";
import { folderOf } from "./testing/folder.ts";

const names = ({ attachments }) => attachments.map(({ name }) => name);
const png = Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1");

test("files, folders and globs are read once each, as clean text, images and PDFs", async () => {
  const cwd = folderOf({ "a.md": "\ufeffone\r\ntwo", "app/[id]/b.ts": "b", "app/c.png": png, "d.pdf": "%PDF-1.7" });
  const { attachments } = await readAttachments(["a.md", "app/[id]/*.ts", "app", "*.{pdf,md}"], { cwd });
  expect(attachments).toEqual([
    { name: "a.md", text: "one\ntwo" },
    { name: "app/[id]/b.ts", text: "b" },
    { name: "app/c.png", mediaType: "image/png", data: png },
    { name: "d.pdf", mediaType: "application/pdf", data: Buffer.from("%PDF-1.7") },
  ]);
});

test("a folder skips what is ignored or binary, masks the rest and says so", async () => {
  const cwd = folderOf({
    ".gitignore": "*.log\n",
    "src/a.ts": 'const password = "letmein";',
    "src/b.log": "x",
    "src/c.bin": "\0",
    "src/.env": "x",
  });
  const read = await readAttachments(["src"], { cwd });
  expect(read.attachments).toEqual([{ name: "src/a.ts", text: 'const password = "[masked]";' }]);
  expect(describeWithheld(read)).toEqual([
    "Masked 1 credential in src/a.ts.",
    "Skipped as ignored: src/b.log.",
    "Skipped as binary: src/c.bin.",
  ]);
  expect(names(await readAttachments(["src/b.log"], { cwd }))).toEqual(["src/b.log"]);
});

test("git's rules count from a folder deep in the repository", async () => {
  const top = folderOf({
    ".gitignore": "out/\n",
    ".git/info/exclude": "notes.txt\n",
    "app/a.ts": "a",
    "app/notes.txt": "x",
    "app/out/b.ts": "x",
  });
  execFileSync("git", ["init", "-q"], { cwd: top });
  const cwd = join(top, "app");
  expect(names(await readAttachments(["**/*"], { cwd }))).toEqual(["a.ts"]);
  await expect(readAttachments(["out"], { cwd })).rejects.toThrow('"out" matches only ignored');
});

test.each([
  ["gone.txt", '"gone.txt" does not exist'],
  ["*.go", '"*.go" matches no file'],
  ["a.bin", '"a.bin" is binary'],
  ["huge.txt", '"huge.txt" is over the limit of 20 MiB'],
])("%s is refused by name", async (path, message) => {
  const cwd = folderOf({ "a.bin": "\0\x01", "huge.txt": "x" });
  truncateSync(join(cwd, "huge.txt"), 2 ** 33);
  await expect(readAttachments([path], { cwd })).rejects.toThrow(message);
});

test("with a root, nothing outside it is read", async () => {
  const top = folderOf({ "private/key.txt": "x", "root/a.txt": "a", "root-two/b.txt": "x" });
  const root = join(top, "root");
  symlinkSync(join(top, "private"), join(root, "folder"));
  symlinkSync(join(top, "private/key.txt"), join(root, "link.txt"));
  const outside = [
    "../private/key.txt",
    "../gone",
    "../root-two",
    join(top, "private/*"),
    "link.txt",
    "folder",
    "folder/*",
  ];
  for (const path of [...outside, "folder/key.txt", "{folder,x}/key.txt"]) {
    await expect(readAttachments([path], { cwd: root, root }), path).rejects.toThrow("is outside");
  }
  expect(names(await readAttachments([".", "**"], { cwd: root, root }))).toEqual(["a.txt"]);
});
