import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileStore } from "@enbanc/node";
import { expect, onTestFinished, test } from "vitest";

function setUp() {
  const root = fs.mkdtempSync(join(tmpdir(), "enbanc-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  const dir = join(root, "runs");
  return { root, dir, store: fileStore(dir), journal: join(dir, "a", "journal.jsonl") };
}

test("keeps lines by run, and lists only runs", async () => {
  const { store, dir } = setUp();
  expect([await store.list(), await store.read("a")]).toEqual([[], undefined]);
  await store.append("a", ["1", "é"]);
  await store.append("a", ["3"]);
  fs.mkdirSync(join(dir, "notes"));
  await (await store.lock("b"))();
  expect([await store.list(), await fileStore(dir).read("a")]).toEqual([["a"], ["1", "é", "3"]]);
});

test.skipIf(process.platform === "win32")("is private, and hides from git its runs and nothing else", async () => {
  const { store, root, dir, journal } = setUp();
  await store.append("a", ["1"]);
  fs.writeFileSync(join(dir, "mine.txt"), "");
  expect([store.folder("a"), journal].map((path) => fs.statSync(path).mode & 0o077)).toEqual([0, 0]);
  execFileSync("git", ["init", "-q"], { cwd: root });
  expect(String(execFileSync("git", ["status", "--porcelain", "-uall"], { cwd: root }))).toBe("?? runs/mine.txt\n");
});

test.each(["..", "../a", "a/b", "a\\b", "/etc", "C:a", ".locks", "", "a.", "a\n", "a".repeat(129)])(
  "%j is no run id",
  async (id) => {
    const { store, root } = setUp();
    for (const use of [store.read(id), store.append(id, ["1"]), store.lock(id), store.remove(id)].map((work) =>
      expect(work),
    )) {
      await use.rejects.toThrow("cannot be a run id");
    }
    expect(fs.readdirSync(root)).toEqual([]);
  },
);

test("does not take over, or delete, a folder of the user's own", async () => {
  const { store } = setUp();
  fs.mkdirSync(join(store.folder("src"), "lib"), { recursive: true });
  await expect(store.append("src", ["1"])).rejects.toThrow("exists and is not a run");
  await store.remove("src");
  expect(fs.readdirSync(store.folder("src"))).toEqual(["lib"]);
});

test("a journal torn at any byte reads as its whole lines, and is mended before the next", async () => {
  const { store, journal } = setUp();
  await store.append("a", ["é1", "€2"]);
  const whole = fs.readFileSync(journal);
  for (let length = 0; length < whole.length; length++) {
    fs.writeFileSync(journal, whole.subarray(0, length));
    const kept = length < 4 ? [] : ["é1"];
    expect(await store.read("a")).toEqual(kept);
    await store.append("a", ["3"]);
    expect(await store.read("a")).toEqual([...kept, "3"]);
  }
});

test("of many that claim a run at once, at most one has it, until it lets go", async () => {
  const { dir, store } = setUp();
  const claims = await Promise.allSettled(Array.from({ length: 4 }, () => fileStore(dir).lock("a")));
  const held = claims.filter(({ status }) => status === "fulfilled");
  expect(held.length).toBeLessThan(2);
  const unlock = held[0]?.value ?? (await store.lock("a"));
  await expect(fileStore(dir).lock("a")).rejects.toThrow("already in progress");
  await unlock();
  await (await store.lock("a"))();
});

test("a lock adds no signal listener, which could end an application in the middle of its own shutdown", async () => {
  const before = process.listenerCount("SIGTERM");
  const unlock = await setUp().store.lock("a");
  expect(process.listenerCount("SIGTERM")).toBe(before);
  await unlock();
});

test("a writer that was suspended and overtaken writes no more", async () => {
  const { dir, store } = setUp();
  const unlock = await store.lock("a");
  fs.utimesSync(join(dir, ".locks", fs.readdirSync(join(dir, ".locks"))[0]), 0, 0);
  const unlockRival = await fileStore(dir).lock("a");
  await expect(store.append("a", ["1"])).rejects.toThrow("taken over");
  await unlock();
  await expect(store.lock("a")).rejects.toThrow("already in progress");
  await unlockRival();
});

test("says so when a file is in the folder's way", async () => {
  const { store, dir } = setUp();
  fs.writeFileSync(dir, "");
  await expect(store.lock("a")).rejects.toThrow("a file is where a folder should be");
});

test.skipIf(process.getuid?.() === 0 || process.platform === "win32")(
  "says so when the folder is read-only",
  async () => {
    const { store, dir } = setUp();
    fs.mkdirSync(dir, { mode: 0o500 });
    await expect(store.append("a", ["1"])).rejects.toThrow("permission was denied");
  },
);

test.skipIf(!fs.existsSync("/dev/full"))("says so when the disk is full", async () => {
  const { store, journal } = setUp();
  fs.mkdirSync(store.folder("a"), { recursive: true });
  fs.symlinkSync("/dev/full", journal);
  await expect(store.append("a", ["1"])).rejects.toThrow("the disk is full");
});
