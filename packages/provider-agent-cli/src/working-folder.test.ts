import { existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { ask, folderOf } from "./testing/scene.ts";
import { standIn } from "./testing/stand-in-agent.ts";

afterEach(() => vi.unstubAllEnvs());

async function seenIn(repository, options = {}) {
  const { model, received } = standIn("claude", {}, { repository, ...options });
  await ask(model);
  return received()[0].files;
}

const git = (cwd, ...args) => execa("git", args, { cwd, env: { GIT_DIR: undefined, GIT_INDEX_FILE: undefined } });

it.each([true, false])("copies only what an agent may see (a git repository: %s)", async (isGit) => {
  const shown = [".github/workflows/ci.yml", "src/secrets.ts", "src/agent.ts", "src/é x.ts", "src/environment.ts"];
  const hidden = [
    ...["debug.log", "build/out.js", ".enbanc/runs/1/journal.jsonl", "AGENTS.md", "src/Claude.local.md", "GEMINI.md"],
    ...[".claude/settings.json", "src/.gemini/settings.json", ".codex/config.toml", ".kimi-code/mcp.json", ".mcp.json"],
    ...[".env", "api/.env.production", "tls/server.pem", "deploy/id_ed25519", ".npmrc", "config/credentials.json"],
  ];
  const repository = folderOf({
    ...Object.fromEntries([...shown, ...hidden].map((path) => [path, "text"])),
    ".gitignore": "*.log\nbuild/\n",
    "logo.png": "\0",
    "dump.sql": "x".repeat(2 ** 20 + 1),
  });
  const outside = folderOf({ "private.txt": "private" });
  symlinkSync(outside, join(repository, "folder-link"));
  symlinkSync(join(outside, "private.txt"), join(repository, "file-link"));
  symlinkSync(".env", join(repository, "env-link"));
  if (isGit) await git(repository, "init").then(() => git(repository, "add", "--force", "."));
  expect(Object.keys(await seenIn(repository)).sort()).toEqual([".gitignore", ...shown].sort());
});

it("obeys ignore rules from outside the folder", async () => {
  const root = folderOf({ ".gitignore": "*.log", "app/a.ts": "", "app/a.log": "", "app/notes.txt": "" });
  await git(root, "init");
  writeFileSync(join(root, ".git/info/exclude"), "notes.txt");
  vi.stubEnv("GIT_DIR", join(root, ".git"));
  expect(await seenIn(join(root, "app"))).toEqual({ "a.ts": "" });
});

it("masks credentials by default, and keeps code and line numbers", async () => {
  const secret = "Zq8x".repeat(9);
  const code = 'const token = readToken(path);\nconst url = "https://example.com:8080/a@b";\nlet password = "";\n';
  const credentials = [
    `openai("sk-${secret}"); // ghp_${secret}`,
    `postgres://app:${secret}@db/app`,
    `{ "client_secret": "${secret}" }`,
    `DB_PASSWORD=${secret}`,
    `-----BEGIN RSA ${"PRIVATE"} KEY-----\n${secret}\n${secret}\n-----END RSA PRIVATE KEY-----`,
  ].join("\n");
  const seen = await seenIn(folderOf({ "code.ts": code, "notes.txt": credentials }));
  expect(seen["code.ts"]).toBe(code);
  expect(seen["notes.txt"]).not.toContain("Zq8x");
  expect(seen["notes.txt"].split("\n")).toHaveLength(credentials.split("\n").length);
});

it("copies once for many calls, again after a change, and removes a copy that is outdated or idle", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const repository = folderOf({ "a.ts": "old" });
  const mask = vi.fn(async (text, path) => `${path}: ${text}`);
  const { model, received } = standIn("claude", {}, { repository, mask });
  await Promise.all([ask(model), ask(model)]);
  await ask(model);
  expect(mask).toHaveBeenCalledTimes(1);

  writeFileSync(join(repository, "a.ts"), "newer");
  await ask(model);
  const [first, , , last] = received();
  expect([first.files, last.files]).toEqual([{ "a.ts": "a.ts: old" }, { "a.ts": "a.ts: newer" }]);
  expect([existsSync(first.cwd), existsSync(last.cwd)]).toEqual([false, true]);
  vi.runAllTimers();
  vi.useRealTimers();
  await expect.poll(() => existsSync(last.cwd), { timeout: 20_000 }).toBe(false);
});

it("runs no agent and keeps nothing when the copy fails", async () => {
  const [repository, empty, scratch] = [folderOf({ "a.ts": "" }), folderOf(), folderOf()];
  const failing = standIn("claude", {}, { repository, mask: () => Promise.reject(new Error("no rules")) });
  await expect(seenIn(empty)).rejects.toThrow("no file that an agent may read");
  await expect(seenIn(join(empty, "absent"))).rejects.toThrow(/Could not copy .*absent/);
  vi.stubEnv("TMPDIR", scratch);
  await expect(ask(failing.model)).rejects.toThrow("no rules");
  expect([failing.received(), readdirSync(scratch)]).toEqual([[], []]);
});
