import { council } from "enbanc";
import { mockMember } from "enbanc/mock";
import { mcpTools } from "enbanc/node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { endpoint, endpointWithSession, handlerWithSession } from "./testing/endpoints.ts";
import { gone, shop } from "./testing/shop.ts";

const call = (tool, input = {}, signal = new AbortController().signal) => tool.execute(input, { signal });
const statusOf = async (tools) => JSON.parse(await call(tools.status));

async function connected(...given) {
  const tools = await mcpTools(...given);
  onTestFinished(() => tools.close());
  return tools;
}

describe.each([
  ["stdio", async () => shop],
  ["HTTP", endpoint],
  ["HTTP with a session", endpointWithSession],
])("over %s", (_, start) => {
  test("a council looks things up with the read-only tools, under names that hosts allow", async () => {
    const tools = await connected(await start());
    expect(Object.keys({ ...tools })).toEqual(["close_2", "flood", "orders_get", "orders_get_2", "status", "wait"]);
    const calls = ["42", "7"].map((id) => ({ tool: "orders_get", input: { id } }));
    const run = council()
      .members(mockMember("a", { position: "Refund", calls }), mockMember("b", { position: "Refund", calls }))
      .tools({ ...tools })
      .start("Refund order 42?");
    expect((await run.result).sources).toMatchObject([{ tool: "orders_get", seats: ["a", "b"] }]);
    const outputs = run.record.entries.filter(({ type }) => type === "tool").map(({ output }) => output);
    expect(outputs).toHaveLength(2);
    expect(outputs).toContainEqual({ items: [{ text: "Order 42 arrived broken." }] });
    expect(outputs).toContainEqual({ error: "The tool failed: There is no order 7." });
  });

  test("a tool's signal cancels its request on the server", async () => {
    const tools = await connected(await start());
    const before = await statusOf(tools);
    const stop = new AbortController();
    const waiting = call(tools.wait, {}, stop.signal).catch((error) => error);
    await vi.waitFor(async () => expect((await statusOf(tools)).begun).toBe(before.begun + 1), 10_000);
    stop.abort(new Error("Time is up."));
    expect((await waiting).message).toContain("Time is up.");
    await vi.waitFor(async () => expect((await statusOf(tools)).cancelled).toBe(before.cancelled + 1), 10_000);
  });
});

test("calls to an HTTP server that has restarted share a new session", async () => {
  let handle = await handlerWithSession();
  const tools = await connected(await endpoint((request) => handle(request)));
  handle = await handlerWithSession();
  const results = await Promise.all([call(tools.orders_get, { id: "42" }), call(tools.close_2)]);
  expect(results).toEqual(["Order 42 arrived broken.", "Closing time is six."]);
});

test("an unmarked tool is offered only when named, and one that writes never", async () => {
  const server = await endpoint();
  expect(Object.keys(await connected(server, { only: ["unmarked"], prefix: "1 shop_" }))).toEqual(["_1_shop_unmarked"]);
  for (const name of ["refund", "erase"])
    await expect(mcpTools(server, { only: [name] })).rejects.toThrow(`marks "${name}" as writing`);
  await expect(mcpTools(server, { only: ["statos"] })).rejects.toThrow('Did you mean "status"?');
});

test("a server that cannot be used is named with the cause, and without its secrets", async () => {
  const { url } = await endpoint();
  const refused = await mcpTools({ url, headers: { authorization: "Bearer wrong-word" } }).catch((error) => error);
  expect(refused).toMatchObject({ name: "SetupError", message: expect.stringContaining("Wrong: Bearer [key]") });
  const failing = { command: process.execPath, args: ["-e", "console.error('No licence.')"] };
  await expect(mcpTools(failing)).rejects.toThrow("No licence.");
  await expect(mcpTools({ command: "./no-such-server" })).rejects.toThrow("ENOENT");
  await expect(mcpTools({ url: "shop" })).rejects.toThrow("must start with http");
  await expect(mcpTools({ ...shop, args: "server.js" })).rejects.toThrow('"args" as a list');
  await expect(mcpTools(shop, { only: "status" })).rejects.toThrow('"only" as a list');
  await expect(mcpTools({})).rejects.toThrow("{ command, args, env }");
});

test("a program gets only the keys it is given, is started again after a flood, and stops when closed", async () => {
  vi.stubEnv("OPENAI_API_KEY", "not-for-servers");
  onTestFinished(() => void vi.unstubAllEnvs());
  const tools = await connected({ ...shop, env: { SHOP_KEY: "given" } });
  const first = await statusOf(tools);
  expect(first.env.SHOP_KEY).toBe("given");
  expect(first.env).not.toHaveProperty("OPENAI_API_KEY");
  await expect(call(tools.flood)).rejects.toThrow();
  await gone(first.pid);
  const { pid } = await statusOf(tools);
  await tools.close();
  await gone(pid);
  await expect(call(tools.status)).rejects.toThrow("closed");
});
