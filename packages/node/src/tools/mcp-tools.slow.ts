import { execa } from "execa";
import { expect, test } from "vitest";
import { endpointWithSession } from "./testing/endpoints.ts";
import { gone, shop } from "./testing/shop.ts";

test.each([
  ["ends by itself", "", { exitCode: 0 }],
  ["is killed", "process.kill(process.pid, 'SIGKILL');", { signal: "SIGKILL" }],
])("a process that never closes its servers %s, and leaves none behind", async (_, last, ending) => {
  const servers = [await endpointWithSession(), { ...shop, args: [...shop.args, "--linger"] }];
  const script = `
    import { mcpTools } from "./packages/node/src/tools/mcp-tools.ts";
    const [, tools] = await Promise.all(${JSON.stringify(servers)}.map((server) => mcpTools(server)));
    console.log(JSON.parse(await tools.status.execute({}, {})).pid);
    ${last}`;
  const args = ["--import", "tsx", "--input-type", "module", "-e", script];
  const result = await execa(process.execPath, args, { reject: false, timeout: 40_000 });
  expect(result).toMatchObject({ ...ending, stdout: expect.stringMatching(/^\d+$/) });
  await gone(Number(result.stdout));
});
