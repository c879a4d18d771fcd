import type { LoadOptions } from "@enbanc/node";
import { clipped } from "@enbanc/reporters";
import type { Io } from "./io.ts";
import { isScreen, say, sayProse } from "./output.ts";

const megabytes = (bytes: number): string => Math.round(bytes / 1e6).toLocaleString("en-US");

function announcement(name: string, totalBytes: number, convertedBytes: number | undefined): string {
  const download = `${name} is a download of ${megabytes(totalBytes)} MB`;
  if (convertedBytes === undefined) return `${download}.`;
  return `${download}: its full weights, as no ready-made file could be had. They are converted to ${megabytes(convertedBytes)} MB on the way.`;
}

/** Does work that may download models. It says how large each is, then shows a bar, or in a log a line for each tenth. */
export async function withDownloadBar<Value>(
  { stderr }: Io,
  work: (onDownload: LoadOptions["onDownload"]) => Promise<Value>,
): Promise<Value> {
  let shown: { name: string; step: number } | undefined;
  try {
    return await work(({ name, receivedBytes, totalBytes, convertedBytes }) => {
      const share = totalBytes ? receivedBytes / totalBytes : undefined;
      const step = Math.floor((share ?? receivedBytes / 1e9) * (isScreen(stderr) ? 500 : 10));
      if (shown?.name === name && shown.step === step) return;
      if (shown?.name !== name) {
        if (shown && isScreen(stderr)) stderr.write("\n");
        if (totalBytes) sayProse(stderr, announcement(name, totalBytes, convertedBytes));
      }
      const size = `${megabytes(receivedBytes)}${totalBytes ? ` of ${megabytes(totalBytes)}` : ""} MB`;
      if (isScreen(stderr)) {
        const bar = share === undefined ? "" : `${"█".repeat(Math.round(share * 20)).padEnd(20, "░")} `;
        const line = clipped(`Downloading ${name} ${bar}${size}`, (stderr.columns || 80) - 1);
        stderr.write(`\r${line}\x1b[K`);
      } else say(stderr, `Downloading ${name}: ${size}`);
      shown = { name, step };
    });
  } finally {
    if (shown && isScreen(stderr)) stderr.write("\n");
  }
}
