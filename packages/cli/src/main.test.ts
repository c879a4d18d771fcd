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
