import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { withDownloadBar } from "./download-bar.ts";

async function shown(isTTY, names = ["m"], fileBytes = names.length * 1e9) {
  vi.stubEnv("TERM", "xterm");
  const stderr = Object.assign(new PassThrough(), { isTTY });
  await withDownloadBar({ stderr }, async (onDownload) => {
    const all = { names, totalBytes: names.length * 1e9, fileBytes };
    for (const name of names)
      for (let step = 1; step <= 100; step++) onDownload({ name, receivedBytes: step * 1e7, totalBytes: 1e9, all });
  });
  vi.unstubAllEnvs();
  return String(stderr.read());
}

test("a screen gets one line that fills, and a log gets a line for each tenth", async () => {
  expect((await shown(true)).split("\r").at(-1)).toBe(`Downloading m ${"█".repeat(20)} 1,000 of 1,000 MB\x1b[K\n`);
  expect((await shown(false)).match(/^Downloading m: [\d,]+ of 1,000 MB$/gm)).toHaveLength(11);
});

test("the first line says how much will be downloaded in all, and how much is kept", async () => {
  expect(await shown(true)).toMatch(/^m is a download of 1,000 MB\.\n/);
  const three = await shown(false, ["a", "b", "c"], 9e8);
  expect(three).toMatch(/^a, b and c are a download of 3,000 MB, of which 900 MB are kept/);
  expect(three.match(/a download of/g)).toHaveLength(1);
});
