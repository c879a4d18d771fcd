import { memoryStore } from "enbanc";
import { httpHandler } from "enbanc/server";
import { expect, test, vi } from "vitest";
import { splitBench, stallingBench } from "../testing/bench.ts";

function site() {
  const store = memoryStore();
  const handler = httpHandler({ councils: {}, store, token: false, pages: true, basePath: "/council" });
  const get = (path: string, headers = {}) => handler(new Request(`http://localhost/council${path}`, { headers }));
  return { store, get, text: async (path: string) => (await get(path)).text() };
}

test("lists runs as text, the newest first, and a damaged journal costs only its own row", async () => {
  const { store, text } = site();
  expect(await text("")).toContain("No runs yet");
  const stored = splitBench().split.store(store);
  await stored.run("<img src=x> first", { id: "run-1" });
  await stored.run("second", { id: "run-2" });
  await store.append("run-3", ["not a journal"]);
  const list = await text("/");
  expect(list).toMatch(
    /unreadable[\s\S]*href="\/council\/runs\/run-2"[\s\S]*2 of 3 agree[\s\S]*&lt;img src=x&gt; first/,
  );
  expect(list + (await text("/runs/run-1"))).not.toContain("<img");
});

test("the list has fifty runs a page", async () => {
  const { store, text } = site();
  for (let n = 100; n < 151; n++) await store.append(`run-${n}`, ["{"]);
  expect(await text("/")).toContain('href="?from=50"');
  expect((await text("/?from=50")).match(/runs\/run-\d+/g)).toEqual(["runs/run-100"]);
});

test("a run's page is live until its verdict, and changes only when the run does", async () => {
  const { store, get, text } = site();
  const stored = stallingBench().split.store(store);
  const run = stored.start("Which queue?", { id: "live" });
  await vi.waitFor(async () => expect(await text("/runs/live")).toContain("2 calls"));
  run.abort();
  await run.result.catch(() => {});
  const page = await get("/runs/live");
  const seen = { "if-none-match": page.headers.get("etag") };
  expect(page.headers.get("content-security-policy")).toContain("frame-ancestors 'self'");
  expect(await page.text()).toContain("data-live");
  expect((await get("/runs/live", seen)).status).toBe(304);

  await stored.resume("live");
  expect((await get("/runs/live", seen)).status).toBe(200);
  expect(await text("/runs/live")).not.toContain("data-live");
  expect(await text("/runs/live/report")).toContain("Redis");
  expect((await get("/runs/none")).status).toBe(404);
});
