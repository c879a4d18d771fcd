import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { afterAll, beforeAll } from "vitest";

/** A folder for one test file, with a program of this folder bundled into it so that it starts fast. */
export function bundled(name: string): { folder: string; program: string } {
  const folder = mkdtempSync(join(tmpdir(), "enbanc-"));
  const entry = { program: fileURLToPath(new URL(name, import.meta.url)) };
  beforeAll(() => build({ entry, outDir: folder, format: "cjs", noExternal: [/./], config: false, silent: true }));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return { folder, program: join(folder, "program.cjs") };
}
