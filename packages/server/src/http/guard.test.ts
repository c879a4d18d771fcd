import { Server } from "node:http";
import { memoryStore } from "enbanc";
import { type HttpOptions, httpHandler, serveHttp } from "enbanc/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { splitBench } from "../testing/bench.ts";

const service = { councils: { split: splitBench().split }, store: memoryStore() };
const token = "a-token-of-some-length";

/** Calls the handler directly, so that no request leaves the process. */
async function statusOf(url: string, init: RequestInit = {}, options: Partial<HttpOptions> = {}) {
  const response = await httpHandler({ ...service, token: false, pages: true, ...options })(new Request(url, init));
  return response.status;
}

test("answers only to loopback names and those listed", async () => {
  for (const host of ["localhost:4747", "127.0.0.1", "[::1]:80"])
    expect(await statusOf(`http://${host}/v1/models`)).toBe(200);
  for (const host of ["site.invalid", "localhost.site.invalid", "127.0.0.1.site.invalid"])
    expect(await statusOf(`http://${host}/`)).toBe(403);
  expect(await statusOf("http://app.invalid/v1/models", {}, { hosts: ["App.invalid"] })).toBe(200);
});

test.each<[Record<string, string>, number]>([
  [{ origin: "http://localhost:4747" }, 200],
  [{ origin: "http://localhost:3000" }, 403],
  [{ origin: "null" }, 403],
  [{ "sec-fetch-site": "cross-site", "sec-fetch-dest": "script" }, 403],
  [{ "sec-fetch-site": "same-site", "sec-fetch-dest": "iframe" }, 403],
  [{ "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" }, 200],
])("a request with %j gets %i", async (headers, status) => {
  expect(await statusOf("http://localhost:4747/", { headers })).toBe(status);
});

test("a token is needed everywhere, as a key or as a browser's password", async () => {
  const tries = (path: string, authorization = "") =>
    statusOf(`http://server.invalid${path}`, { headers: { authorization } }, { token });
  for (const path of ["/", "/runs/x", "/v1/models", "/elsewhere"]) {
    expect([await tries(path), await tries(path, `Bearer ${token}x`)]).toEqual([401, 401]);
  }
  expect(await tries("/v1/models", `Bearer ${token}`)).toBe(200);
  expect(await tries("/", `Basic ${btoa(`any:${token}`)}`)).toBe(200);
});

test("a token that is unset or short is a mistake, never an open door", () => {
  for (const token of [undefined as never, "", "short"]) {
    expect(() => httpHandler({ ...service, token })).toThrow("The token must be");
  }
});

test("without a token, it will not listen beyond loopback", async () => {
  const listen = vi.spyOn(Server.prototype, "listen").mockImplementation(() => expect.unreachable());
  onTestFinished(() => listen.mockRestore());
  for (const where of [{ host: "0.0.0.0" }, { host: "::" }, { host: "" }, { hosts: ["app.invalid"] }]) {
    await expect(serveHttp({ ...service, ...where, port: 0 })).rejects.toThrow("Set a token");
  }
  expect(listen).not.toHaveBeenCalled();
});

test("listens on loopback by default, and names a port that is taken", async () => {
  const { url, close } = await serveHttp({ ...service, port: 0 });
  onTestFinished(close);
  const { hostname, port } = new URL(url);
  expect(hostname).toBe("127.0.0.1");
  await expect(serveHttp({ ...service, port: Number(port) })).rejects.toThrow("in use");
});

test("a body must be JSON, and within the limit whether or not it states its length", async () => {
  const post = (body: BodyInit, headers: object = { "content-type": "application/json" }) =>
    statusOf("http://localhost/v1/chat/completions", { method: "POST", body, headers, duplex: "half" } as RequestInit);
  expect(await post("{}", { "content-type": "text/plain" })).toBe(415);
  expect([await post("{"), await post("null")]).toEqual([400, 400]);
  expect(await post("{}", { "content-type": "application/json", "content-length": "99000000" })).toBe(413);
  expect(await post(new ReadableStream({ pull: (body) => body.enqueue(new Uint8Array(2 ** 20)) }))).toBe(413);
});

test("the handler serves no page unless asked to", async () => {
  expect(await statusOf("http://localhost/", {}, { pages: undefined })).toBe(404);
});
