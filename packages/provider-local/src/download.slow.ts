import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
} from "node:fs";
import { statfs } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { local, localBench, prepareLocal } from "enbanc/local";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { call, tinyModel } from "./testing/tiny-model.ts";
import { tinyWeights } from "./testing/tiny-weights.ts";

const name = "olmo-2-1b";
const [readyMade, converted] = ["OLMo-2-0425-1B-Instruct-Q4_K_M.gguf", "olmo-2-1b-Q4_0.gguf"];
const ggufNames = [readyMade, "SmolLM3-Q4_K_M.gguf", "granite-3.3-2b-instruct-Q3_K_M.gguf"];
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** Serves as the hub does: listings, and ranges of files behind a redirect. A test changes `hub` to break it. */
async function startHub(quirks = {}) {
  const hub = {
    gguf: tinyModel(),
    weights: tinyWeights(),
    ggufStatus: 200,
    weightsStatus: 200,
    /** What to change in the listing of each file. */
    listed: {},
    ranges: true,
    /** Weights from this byte of a file on are never sent. */
    stallAt: Infinity,
    ...quirks,
  };
  const fetched: string[] = [];
  const server = createServer(({ url = "", headers }, response) => {
    const isGguf = url.includes("-GGUF/");
    const status = isGguf ? hub.ggufStatus : hub.weightsStatus;
    const files = isGguf ? Object.fromEntries(ggufNames.map((file) => [file, hub.gguf])) : hub.weights;
    if (status !== 200) return response.writeHead(status).end();
    if (url.startsWith("/api/")) {
      const entry = ([path, bytes]) => ({ path, size: bytes.length, oid: sha256(bytes), lfs: { oid: sha256(bytes) } });
      return response.end(JSON.stringify(Object.entries(files).map((file) => ({ ...entry(file), ...hub.listed }))));
    }
    if (!url.startsWith("/storage")) return response.writeHead(302, { location: `/storage${url}` }).end();
    const file = url.slice(url.lastIndexOf("/") + 1);
    const [from = 0, last = Infinity] = (hub.ranges && headers.range?.match(/\d+/g)?.map(Number)) || [];
    fetched.push(`${file} from ${from}`);
    const body = files[file].subarray(from, last + 1);
    response.writeHead(hub.ranges && headers.range ? 206 : 200, { "content-length": body.length });
    if (from + body.length <= hub.stallAt) return response.end(body);
    response.write(body.subarray(0, Math.max(0, hub.stallAt - from)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const folder = mkdtempSync(join(tmpdir(), "enbanc-models-"));
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  vi.stubEnv("ENBANC_MODELS_DIR", folder);
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  return { hub, fetched, server, folder };
}

/** Starts a download from a hub that stalls, and aborts it once `isReady` holds for its file. Gives that file. */
async function interrupted({ hub, folder }, stallAt, isReady = (_partial) => true) {
  hub.stallAt = stallAt;
  const controller = new AbortController();
  const download = prepareLocal(name, { signal: controller.signal });
  await vi.waitUntil(() => readdirSync(folder).some((file) => isReady(join(folder, file))), 30_000);
  controller.abort(new Error("enough"));
  await expect(download).rejects.toThrow(/^enough$/);
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/\.partial$/)]);
  hub.stallAt = Infinity;
  return join(folder, readdirSync(folder)[0]);
}

describe.each([
  ["a ready-made file", {}, readyMade],
  ["a maker's weights", { ggufStatus: 403 }, converted],
])("from %s", (_, quirks, file) => {
  it("gets three makers' models once, saying first how much", async () => {
    const { server, folder } = await startHub(quirks);
    const onProgress = vi.fn();
    const madeEarlier = local(name, { threads: 1 });
    const models = await localBench({ onProgress, threads: 1 });
    expect(new Set(models.map(({ maker }) => maker)).size).toBe(3);
    const reports = onProgress.mock.calls.map(([report]) => report).filter((report) => report.name === name);
    const sizes = readdirSync(folder).map((each) => statSync(join(folder, each)).size);
    expect(onProgress.mock.calls[0][0].all).toEqual({
      names: ["smollm3-3b", "granite-3.3-2b", name],
      totalBytes: 3 * reports[0].totalBytes,
      fileBytes: sizes.reduce((sum, size) => sum + size),
    });
    const { totalBytes, convertedBytes } = reports[0];
    expect([reports[0].receivedBytes, reports.at(-1).receivedBytes]).toEqual([0, totalBytes]);
    expect(convertedBytes ?? totalBytes).toBe(statSync(join(folder, file)).size);

    server.close().closeAllConnections();
    expect(await localBench()).toHaveLength(3);
    expect((await madeEarlier.generate(...call())).usage?.outputTokens).toBeGreaterThan(0);
  });

  it("survives two downloads of one file at once", async () => {
    const { folder } = await startHub(quirks);
    await Promise.all([prepareLocal(name), prepareLocal(name)]);
    await prepareLocal(name, { modelsDir: join(folder, "alone") });
    expect(readdirSync(folder).sort()).toEqual(["alone", file].sort());
    expect(sha256(readFileSync(join(folder, file)))).toBe(sha256(readFileSync(join(folder, "alone", file))));
  });

  it("names the cause when the connection breaks", async () => {
    const { server, folder } = await startHub({ ...quirks, stallAt: 20_000 });
    const onProgress = ({ receivedBytes }) => receivedBytes > 0 && server.closeAllConnections();
    await expect(prepareLocal(name, { onProgress })).rejects.toThrow(/closed|ECONNRESET|fetch failed/);
    expect(readdirSync(folder)).not.toContain(file);
  });

  it.runIf(existsSync("/dev/full"))("says so when the disk fills midway", async () => {
    const scene = await startHub(quirks);
    const partial = await interrupted(scene, 20_000);
    rmSync(partial);
    symlinkSync("/dev/full", partial);
    await expect(prepareLocal(name)).rejects.toThrow("no space left on device");
    expect(readdirSync(scene.folder)).not.toContain(file);
  });
});

it("resumes a ready-made file after its last whole piece", async () => {
  const gguf = Buffer.concat([tinyModel(), Buffer.alloc(2 ** 25, "padding")]);
  const scene = await startHub({ gguf });
  await interrupted(scene, 2 ** 25 + 10, (partial) => statSync(partial).size === 2 ** 25);
  scene.fetched.length = 0;
  await prepareLocal(name);
  expect(scene.fetched).toEqual([`${readyMade} from ${2 ** 25}`]);
  expect(readdirSync(scene.folder)).toEqual([readyMade]);
  expect(readFileSync(join(scene.folder, readyMade)).equals(gguf)).toBe(true);
});

it.each([
  ["resumes a conversion, even in the middle of a tensor", {}, true],
  ["starts a conversion again when the weights have changed", { oid: "newer" }, false],
])("%s", async (_, listed, resumes) => {
  const scene = await startHub({ ggufStatus: 404 });
  const partial = await interrupted(scene, 55_000, (partial) => statSync(partial).size > 28_000);
  truncateSync(partial, statSync(partial).size - 100);
  scene.hub.listed = listed;
  const onProgress = vi.fn();
  await prepareLocal(name, { onProgress });
  expect(onProgress.mock.calls[0][0].receivedBytes > 0).toBe(resumes);
  expect(readdirSync(scene.folder)).toEqual([converted]);
  await prepareLocal(name, { modelsDir: join(scene.folder, "whole") });
  expect(sha256(readFileSync(join(scene.folder, converted)))).toBe(
    sha256(readFileSync(join(scene.folder, "whole", converted))),
  );
});

it("keeps the spaces and scripts in what a converted model writes", async () => {
  await startHub({ ggufStatus: 403 });
  const model = await prepareLocal(name, { threads: 1 });
  const code = "cd ../a && b != 'c' ? naïve , 你好 👩‍💻 .";
  const { text } = await model.generate(...call({ schema: { type: "string", enum: [code] }, maxOutputTokens: 200 }));
  expect(JSON.parse(text)).toBe(code);
});

it("fetches nothing unless the disk has room for every model", async () => {
  const { bavail, bsize } = await statfs(tmpdir());
  const { fetched } = await startHub({ listed: { size: Math.round(bavail * bsize * 0.6) } });
  await expect(localBench()).rejects.toThrow(/disk is too full.*needs \d+ MB.*ENBANC_MODELS_DIR/);
  expect(fetched).toEqual([]);
});

const page = Buffer.from("<html>Sign in to use this network</html>");
const mamba = { ...tinyWeights(), "config.json": Buffer.from('{ "model_type": "mamba" }') };
it.each([
  ["answered 403", { ggufStatus: 403, weightsStatus: 403 }],
  ["503", { ggufStatus: 503 }],
  ["not a GGUF file", { gguf: page }],
  ["does not match the published checksum", { listed: { lfs: { oid: "0".repeat(64) } } }],
  ["not a safetensors file", { ggufStatus: 403, weights: { ...tinyWeights(), "model-1.safetensors": page } }],
  ["does not send parts of a file", { ggufStatus: 403, ranges: false }],
  ['"mamba" cannot be converted', { ggufStatus: 403, weights: mamba }],
])("keeps nothing and names the alternatives: %s", async (cause, quirks) => {
  const { folder } = await startHub(quirks);
  const message = await localBench().catch((error) => error.message);
  for (const part of [cause, "--member local:PATH", "--member name@URL", "_API_KEY"]) expect(message).toContain(part);
  expect(readdirSync(folder)).toEqual([]);
});
