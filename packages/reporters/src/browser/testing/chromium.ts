import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];

/** Starts the browser that `CHROME_BIN` names, or else one on the PATH. With none, the tests fail. */
export function launchChromium(): Promise<Browser> {
  const { CHROME_BIN, PATH = "" } = process.env;
  const installed = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = CHROME_BIN || installed.find((path) => existsSync(path));
  if (!executablePath)
    throw new Error("These tests need chromium or google-chrome on the PATH, or CHROME_BIN set to one.");
  return chromium.launch({ executablePath, args });
}
