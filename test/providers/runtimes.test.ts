import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { build } from "tsup";
import { expect, onTestFinished, test, vi } from "vitest";
import { call, failure } from "./testing/call.ts";
import { loopback } from "./testing/loopback.ts";
import { onChat, serve, subjects } from "./testing/subjects.ts";

test("provider-openai bundles for a browser, and runs with only a browser's globals", async () => {
  const outDir = await mkdtemp(join(tmpdir(), "enbanc-browser-"));
  onTestFinished(() => rm(outDir, { recursive: true }));
  const entry = { page: "packages/provider-openai/src/index.ts" };
  await build({
    entry,
    outDir,
    format: "iife",
    globalName: "enbanc",
    platform: "browser",
    config: false,
    silent: true,
  });

  const web = { fetch, Headers, Request, Response, FormData, Blob, URL, URLSearchParams, AbortController, AbortSignal };
  const streams = {
    queueMicrotask,
    ReadableStream,
    TransformStream,
    TextDecoder,
    TextEncoder,
    Uint8Array,
    ArrayBuffer,
  };
  const page = {
    window: { document: {} },
    navigator: { userAgent: "" },
    setTimeout,
    clearTimeout,
    performance,
    console,
  };
  const bundle = await readFile(join(outDir, "page.global.js"), "utf8");
  const enbanc = runInContext(`${bundle};enbanc`, createContext({ ...web, ...streams, ...page }));

  const { url } = await loopback("Yes");
  expect(await call(enbanc.openaiCompatible("orchid-3", { baseURL: url }))).toMatchObject({ text: "Yes" });
  expect(await call(enbanc.openai("gpt-6.2-sol", { baseURL: url, apiKey: "own-key" }))).toMatchObject({ text: "Yes" });
});

test.each(subjects)("$name lifts Node's 300 s limits on a silent host", async (subject) => {
  const { model } = await serve(subject, "Yes");
  new Headers();
  const dispatch = vi.spyOn(Reflect.get(globalThis, Symbol.for("undici.globalDispatcher.1")), "dispatch");
  onTestFinished(() => dispatch.mockRestore());
  await call(model);
  expect(dispatch.mock.calls).toMatchObject([[{ headersTimeout: 0, bodyTimeout: 0 }, {}]]);
});

test("a host that cannot be reached is named, and has not started", async () => {
  const { url } = await loopback("Yes");
  const cause = new Error("connect ECONNREFUSED");
  const offline = vi.spyOn(globalThis, "fetch").mockRejectedValue(new TypeError("fetch failed", { cause }));
  onTestFinished(() => offline.mockRestore());
  expect(await failure(onChat.model(url))).toMatchObject({
    kind: "transient",
    message: `Could not reach ${url}/v1 (connect ECONNREFUSED).`,
    details: { started: false },
  });
});
