import type { LoadOptions } from "@enbanc/node";
import { clipped } from "@enbanc/reporters";
import type { Io } from "./io.ts";
import { isScreen, say, sayProse } from "./output.ts";

const megabytes = (bytes: number): string => Math.round(bytes / 1e6).toLocaleString("en-US");

type OnDownload = NonNullable<LoadOptions["onDownload"]>;

function announcement({ names, totalBytes, fileBytes }: Parameters<OnDownload>[0]["all"]): string {
  const verb = names.length > 1 ? "are" : "is";
  const download = `${new Intl.ListFormat("en-GB").format(names)} ${verb} a download of ${megabytes(totalBytes)} MB`;
  if (fileBytes === totalBytes) return `${download}.`;
  return `${download}, of which ${megabytes(fileBytes)} MB are kept. Where no ready-made file can be had, the full weights are converted on the way.`;
}

/** Does work that may download models. It says how large they are in all, then shows a bar, or in a log a line for each tenth. */
export async function withDownloadBar<Value>(
  { stderr }: Io,
  work: (onDownload: OnDownload) => Promise<Value>,
): Promise<Value> {
  let shown: { name: string; step: number } | undefined;
  try {
    return await work(({ name, receivedBytes, totalBytes, all }) => {
      const share = totalBytes ? receivedBytes / totalBytes : undefined;
      const step = Math.floor((share ?? receivedBytes / 1e9) * (isScreen(stderr) ? 500 : 10));
      if (shown?.name === name && shown.step === step) return;
      if (shown?.name !== name) {
        if (shown && isScreen(stderr)) stderr.write("\n");
        if (name === all.names[0]) sayProse(stderr, announcement(all));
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
