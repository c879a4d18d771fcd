import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { withDownloadBar } from "./download-bar.ts";

async function shown(isTTY, convertedBytes?) {
  vi.stubEnv("TERM", "xterm");
  const stderr = Object.assign(new PassThrough(), { isTTY });
  await withDownloadBar({ stderr }, async (onDownload) => {
    for (let step = 1; step <= 100; step++)
      onDownload({ name: "m", receivedBytes: step * 1e7, totalBytes: 1e9, convertedBytes });
  });
  vi.unstubAllEnvs();
  return String(stderr.read());
}

test("a screen gets one line that fills, and a log gets a line for each tenth", async () => {
  expect((await shown(true)).split("\r").at(-1)).toBe(`Downloading m ${"█".repeat(20)} 1,000 of 1,000 MB\x1b[K\n`);
  expect((await shown(false)).match(/^Downloading m: [\d,]+ of 1,000 MB$/gm)).toHaveLength(11);
});

test("the first line says how much will be downloaded, and how much is kept", async () => {
  expect(await shown(true)).toMatch(/^m is a download of 1,000 MB\.\n/);
  expect(await shown(false, 3e8)).toMatch(/^m is a download of 1,000 MB: .* converted to 300 MB/);
});
