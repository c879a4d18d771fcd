import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import {
  type GenerateOptions,
  type Model,
  type ModelReply,
  type ModelRequest,
  systemClock,
} from "@enbanc/provider-kit";
import { onTestFinished } from "vitest";

/** A folder with these files, removed after the test. */
export function folderOf(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "enbanc-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Makes one call, with what a test does not care about filled in. */
export function ask(
  model: Model,
  request: Partial<ModelRequest> = {},
  options: Partial<GenerateOptions> = {},
): Promise<ModelReply> {
  const step = { phase: "opinions", round: 1, seat: "a", step: "answer", exhibits: [] };
  return model.generate(
    { ...step, system: "Be brief.", brief: [], prompt: "Review this.", maxOutputTokens: 1000, ...request },
    { signal: new AbortController().signal, onText() {}, onProgress() {}, clock: systemClock, ...options },
  );
}
