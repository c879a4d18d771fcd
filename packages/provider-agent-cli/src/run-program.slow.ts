import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { execaNode } from "execa";
import { expect, it } from "vitest";
import { ask, folderOf } from "./testing/scene.ts";
import { running, standIn } from "./testing/stand-in-agent.ts";

const patiently = { timeout: 20_000 };

it("ends the whole tree on abort, even one that ignores SIGTERM or leaves the group", async () => {
  const { model, received } = standIn("claude", { manner: "hang" });
  const controller = new AbortController();
  let before: number[] = [];
  const onProgress = () => {
    if (!controller.signal.aborted) before = running(received()[0].pids);
    controller.abort(new Error("enough"));
  };
  await expect(ask(model, {}, { signal: controller.signal, onProgress })).rejects.toThrow("enough");
  expect(before).toHaveLength(3);
  await expect.poll(() => running(before), patiently).toEqual([]);
  expect(existsSync(received()[0].cwd)).toBe(false);
});

it("does not wait for a child that the program leaves behind", async () => {
  const { model, received } = standIn("claude", { manner: "leave a child" });
  expect((await ask(model)).text).toBe("Ship it.");
  await expect.poll(() => running(received()[0].pids), patiently).toEqual([]);
});

it("stops a program that floods its output", async () => {
  await expect(ask(standIn("claude", { manner: "flood" }).model)).rejects.toThrow("more than 64 MiB");
});

function hostProcess(script) {
  const { options, received } = standIn("claude", script, { repository: folderOf({ "a.ts": "" }) });
  const path = fileURLToPath(new URL("testing/host-process.ts", import.meta.url));
  return {
    received,
    host: execaNode(path, [JSON.stringify(options)], { nodeOptions: ["--import=tsx"], reject: false }),
  };
}

it("lets its host process end, and removes the copy", async () => {
  const { host, received } = hostProcess({});
  expect((await host).exitCode).toBe(0);
  expect(existsSync(received()[0].cwd)).toBe(false);
});

it("leaves no agent and no copy when its host process is killed", async () => {
  const { host, received } = hostProcess({ manner: "wait" });
  await expect.poll(received, patiently).toHaveLength(1);
  const [{ pids, cwd }] = received();
  expect([running(pids).length, existsSync(cwd)]).toEqual([2, true]);
  host.kill("SIGKILL");
  await expect.poll(() => [running(pids), existsSync(cwd)], patiently).toEqual([[], false]);
});
