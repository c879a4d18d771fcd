import { readFileSync } from "node:fs";
import { protocolNames } from "@enbanc/node";
import { expect, test } from "vitest";
import { commands } from "./commands.ts";
import { shell } from "./testing/shell.ts";

test("the help lists every command, and each has help with examples", async () => {
  const { enbanc } = shell();
  const overview = await enbanc([]);
  for (const name of Object.keys(commands)) {
    expect(overview.stdout).toContain(`\n  ${name} `);
    expect(await enbanc(["help", name])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Examples:\n.*enbanc/s),
    });
  }
  expect((await enbanc(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test("each protocol that the help gives as an example exists", async () => {
  const { stdout } = await shell().enbanc(["help", "ask"]);
  const [, examples] = /a preset, such as (.*?) --depth/.exec(stdout.replace(/\s+/g, " "));
  expect(protocolNames).toEqual(expect.arrayContaining(examples.split(/, | or /)));
});

test("the help loads none of the library", () => {
  const importsOf = (url) =>
    [...readFileSync(url, "utf8").matchAll(/^import (?!type )[^;]*?from "(.+?)"/gm)].flatMap(([, name]) =>
      name.startsWith(".") ? importsOf(new URL(name, url)) : name,
    );
  expect(new Set(importsOf(new URL("bin.ts", import.meta.url)))).toEqual(new Set(["node:fs", "commander"]));
});
