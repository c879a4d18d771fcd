import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { localBench, prepareLocal } from "enbanc/local";
import { expect, it, onTestFinished, vi } from "vitest";
import { call, tinyModel } from "./testing/tiny-model.ts";

const weights = tinyModel();
const file = "OLMo-2-0425-1B-Instruct-Q4_K_M.gguf";

/** Serves as the hub does: a redirect with the checksum, then the bytes. A test changes `hub` to break it. */
async function startHub() {
  const hub = { body: weights, checksum: true, ranges: true, status: 200, stallAt: 0, fetched: [] as string[] };
  const server = createServer((request, response) => {
    if (!request.url?.startsWith("/storage")) {
      if (hub.checksum) response.setHeader("x-linked-etag", `"${createHash("sha256").update(weights).digest("hex")}"`);
      return response.writeHead(302, { location: `/storage${request.url}` }).end();
    }
    const from = hub.ranges ? Number(request.headers.range?.match(/\d+/) ?? 0) : 0;
    hub.fetched.push(`${request.url.slice("/storage/".length)} from ${from}`);
    response.writeHead(from ? 206 : hub.status, { "content-length": hub.body.length - from });
    return hub.stallAt ? response.write(hub.body.subarray(from, hub.stallAt)) : response.end(hub.body.subarray(from));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const folder = mkdtempSync(join(tmpdir(), "enbanc-models-"));
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  vi.stubEnv("ENBANC_MODELS_DIR", folder);
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  return { hub, server, folder };
}

it("downloads three makers' models once, with progress", async () => {
  const { hub, server } = await startHub();
  const onProgress = vi.fn();
  const models = await localBench({ onProgress, threads: 1 });
  expect(new Set(models.map(({ maker }) => maker)).size).toBe(3);
  expect(hub.fetched).toHaveLength(3);
  expect(hub.fetched).toContain(`allenai/OLMo-2-0425-1B-Instruct-GGUF/resolve/main/${file} from 0`);
  const size = weights.length;
  expect(onProgress).toHaveBeenLastCalledWith({ name: "olmo-2-1b", receivedBytes: size, totalBytes: size });
  expect((await models[0].generate(...call())).finish).toBe("length");

  server.close().closeAllConnections();
  expect(await localBench()).toHaveLength(3);
});

it.each([
  ["resumes", {}, 4999],
  ["starts again when the server ignores ranges", { ranges: false }, 0],
  ["starts again when there is no checksum", { checksum: false }, 0],
])("after an abort, %s", async (_, quirks, from) => {
  const { hub, folder } = await startHub();
  Object.assign(hub, quirks, { stallAt: 5000 });
  const controller = new AbortController();
  const onProgress = ({ receivedBytes }) => receivedBytes === 5000 && controller.abort(new Error("enough"));
  await expect(prepareLocal("olmo-2-1b", { signal: controller.signal, onProgress })).rejects.toThrow(/^enough$/);
  expect(readdirSync(folder)).not.toContain(file);

  hub.stallAt = 0;
  await prepareLocal("olmo-2-1b");
  expect(hub.fetched[1]).toMatch(new RegExp(`from ${from}$`));
  expect(readdirSync(folder)).toEqual([file]);
  expect(readFileSync(join(folder, file)).equals(weights)).toBe(true);
});

it("survives two downloads of one file at once", async () => {
  const { folder } = await startHub();
  await Promise.all([prepareLocal("olmo-2-1b"), prepareLocal("olmo-2-1b")]);
  expect(readdirSync(folder)).toEqual([file]);
  expect(readFileSync(join(folder, file)).equals(weights)).toBe(true);
});

it.each([
  ["403 Forbidden", { status: 403 }],
  ["not a GGUF file", { body: Buffer.from("<html>Sign in to use this network</html>"), checksum: false }],
  ["does not match the published checksum", { body: weights.subarray(0, 5000) }],
])("keeps nothing and names the alternatives: %s", async (cause, quirks) => {
  const { hub, folder } = await startHub();
  Object.assign(hub, quirks);
  const message = await localBench().catch((error) => error.message);
  for (const part of [cause, "--member local:PATH", "--member name@URL", "_API_KEY"]) expect(message).toContain(part);
  expect(readdirSync(folder)).toEqual([]);
});

it("names the cause when the connection breaks", async () => {
  const { hub, server, folder } = await startHub();
  hub.stallAt = 5000;
  await expect(localBench({ onProgress: () => server.closeAllConnections() })).rejects.toThrow(/closed|ECONNRESET/);
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/\.partial$/)]);
});
