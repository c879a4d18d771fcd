import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";

const config = `
import { mockMember } from "${pathToFileURL("packages/provider-mock/src/index.ts")}";
export default { members: ["Postgres", "Postgres", "Redis"].map((position, n) => mockMember("m" + n, { position })) };
`;

test("enbanc mcp serves the official client over stdio, and keeps each run under its root", async () => {
  const root = mkdtempSync(join(tmpdir(), "enbanc-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, "enbanc.config.mjs"), config);
  const args = ["--import", "tsx", "packages/cli/src/bin.ts", "mcp", "--root", root];
  const client = new Client({ name: "test", version: "1" });
  const faults: Error[] = [];
  client.onerror = (error) => faults.push(error);
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));

  const call = async (name: string, input: Record<string, unknown>) =>
    Object((await client.callTool({ name, arguments: input })).structuredContent);
  const verdict = await call("deliberate", { question: "Which queue?" });
  const reviewed = await call("review", { design: "Poll the table." });
  const second = await call("second_opinion", { problem: "Jobs run twice." });
  await client.close();

  expect(verdict).toMatchObject({ answer: "Postgres", dissent: [{ position: "Redis" }] });
  expect([reviewed.output.gate, second.protocol]).toEqual(["pass", "second-opinion"]);
  expect(existsSync(join(root, ".enbanc/runs", second.id, "final-output.md"))).toBe(true);
  expect(faults).toEqual([]);
});
