import type { LoadOptions } from "@enbanc/node";
import { clipped } from "@enbanc/reporters";
import type { Io } from "./io.ts";
import { isScreen, say } from "./output.ts";

const megabytes = (bytes: number): string => Math.round(bytes / 1e6).toLocaleString("en-US");

/** Does work that may download models, showing a bar on a screen and a line for each tenth elsewhere. */
export async function withDownloadBar<Value>(
  { stderr }: Io,
  work: (onDownload: LoadOptions["onDownload"]) => Promise<Value>,
): Promise<Value> {
  let shown: { name: string; step: number } | undefined;
  try {
    return await work(({ name, receivedBytes, totalBytes }) => {
      const share = totalBytes ? receivedBytes / totalBytes : undefined;
      const step = Math.floor((share ?? receivedBytes / 1e9) * (isScreen(stderr) ? 500 : 10));
      if (shown?.name === name && shown.step === step) return;
      const size = `${megabytes(receivedBytes)}${totalBytes ? ` of ${megabytes(totalBytes)}` : ""} MB`;
      if (isScreen(stderr)) {
        const bar = share === undefined ? "" : `${"█".repeat(Math.round(share * 20)).padEnd(20, "░")} `;
        const line = clipped(`Downloading ${name} ${bar}${size}`, (stderr.columns || 80) - 1);
        stderr.write(`${shown && shown.name !== name ? "\n" : "\r"}${line}\x1b[K`);
      } else say(stderr, `Downloading ${name}: ${size}`);
      shown = { name, step };
    });
  } finally {
    if (shown && isScreen(stderr)) stderr.write("\n");
  }
}
