import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { repositoryTools } from "enbanc/node";
import { describe, expect, test } from "vitest";
import { folderOf } from "../attachments/testing/folder.ts";
import { repositoryOf } from "../attachments/testing/repository.ts";

function callerOf(options) {
  const tools = repositoryTools(options);
  return (name, input = {}, signal = new AbortController().signal) => tools[name].execute(input, { signal });
}

/** The folder `app` of a repository, with every kind of file that must not be shown. */
function project() {
  const repository = repositoryOf({
    "outside.txt": "charge outside\n",
    "app/src/pay.js": "start();\r\nCharge(order);\r\nDB_PASSWORD=letmein\r\n",
    "app/.github/ci.yml": "on: push\n",
    "app/.env": "charge=1\n",
    "app/build/out.js": "charge();\n",
    "app/logo.bin": "charge\0",
    "app/huge.txt": "charge\n".repeat(200_000),
  });
  const root = join(repository.cwd, "app");
  symlinkSync("../outside.txt", join(root, "link.txt"));
  symlinkSync("..", join(root, "up"));
  repository.write({ ".gitignore": "build/\n" });
  repository.commit();
  return { ...repository, root, head: repository.git("rev-parse", "HEAD").trim() };
}

describe.each(["on disk", "in a commit"])("files %s", (where) => {
  const opened = () => {
    const { root, head, cwd } = project();
    return { cwd, call: callerOf({ root, commit: where === "on disk" ? undefined : head }) };
  };

  test("are listed, read by lines and searched, with credentials masked", async () => {
    const { call } = opened();
    const listed = await call("list_files");
    expect(listed).toContain(".github/ci.yml");
    expect(listed).not.toMatch(/\.env|build|outside/);
    expect(await call("list_files", { path: "src/" })).toBe("src/pay.js");
    expect(await call("read_file", { path: "./src/pay.js", from: 2 })).toBe(
      "Lines 2 to 3 of 3:\n2: Charge(order);\n3: DB_PASSWORD=[masked]",
    );
    expect(await call("search_files", { text: "charge" })).toBe("src/pay.js:2: Charge(order);");
    for (const text of ["letmein", "(.*)*$", "--help"])
      expect(await call("search_files", { text })).toMatch(/^No line/);
    await expect(call("search_files", { text: "charge" }, AbortSignal.abort())).rejects.toThrow("aborted");
  });

  test("that are outside, ignored, binary or huge get a message", async () => {
    const { call, cwd } = opened();
    const refusals = [
      ["../outside.txt", /outside the repository/],
      [join(cwd, "outside.txt"), /outside the repository/],
      ["../.git/config", /outside the repository/],
      ["link.txt", /is a link|not among/],
      ["up/outside.txt", /not among/],
      ["build/out.js", /not among/],
      [".env", /not among/],
      ["logo.bin", /binary/],
      ["huge.txt", /over 1 MiB/],
    ];
    for (const [path, message] of refusals) await expect(call("read_file", { path })).rejects.toThrow(message);
    await expect(call("read_file", { path: "src/pay.js", from: 9 })).rejects.toThrow("The file has 3.");
  });
});

test("a commit's files are read whatever has changed since, and the tools say which they read", async () => {
  const { root, head, write } = project();
  write({ "app/src/pay.js": "later();\n" });
  expect(await callerOf({ root, commit: head })("read_file", { path: "src/pay.js" })).toContain("1: start();");
  expect(await callerOf({ root })("read_file", { path: "src/pay.js" })).toContain("1: later();");
  expect(repositoryTools({ root, commit: head }).read_file.description).toContain(head.slice(0, 12));
});

test("long results say what was left out, in a folder with no repository too", async () => {
  const many = Object.fromEntries(Array.from({ length: 301 }, (_, at) => [`many/${at}.txt`, "hay\n"]));
  const files = {
    "long.txt": "line\n".repeat(1000),
    "wide.txt": `${"x ".repeat(5000)}needle`,
    "skipped.log": "needle",
  };
  const call = callerOf({ root: folderOf({ ...many, ...files, ".gitignore": "*.log" }) });
  expect(await call("list_files")).toMatch(/^\.gitignore\nlong\.txt\nmany\/\nwide\.txt\n\[There are 304 files/);
  expect(await call("read_file", { path: "long.txt" })).toMatch(/^Lines 1 to 400 of 1000:/);
  expect((await call("search_files", { text: "hay" })).split("\n")).toHaveLength(61);
  expect(await call("search_files", { text: "needle" })).toMatch(
    /^wide\.txt:1: [x ]+needle \[part of a longer line\]$/,
  );
});

test("a file of long lines is read up to a whole line, which the heading names", async () => {
  const call = callerOf({ root: folderOf({ "prose.md": `${"word ".repeat(60)}end\n`.repeat(400) }) });
  const text = await call("read_file", { path: "prose.md" });
  expect(text).toMatch(/^Lines 1 to (\d+) of 400:.*\n\1: [word ]+end$/s);
  expect(text.length).toBeLessThanOrEqual(40_000);
});

test("a root that is no folder, or a commit that is no hash, is refused", () => {
  expect(() => repositoryTools({ root: "no-such-folder" })).toThrow("must be a folder");
  expect(() => repositoryTools({ root: ".", commit: "--all" })).toThrow("not the hash");
});
