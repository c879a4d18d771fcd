import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { onTestFinished, vi } from "vitest";
import type { Output } from "../io.ts";
import { main } from "../main.ts";

export interface Surroundings {
  /** Piped in. Left out, stdin is a keyboard. */
  stdin?: string;
  /** Makes stderr a screen of this size. */
  screen?: { columns: number; rows: number };
  signal?: AbortSignal;
  /** Another working folder. */
  cwd?: string;
}

export interface Shell {
  cwd: string;
  write(name: string, content: string | object): void;
  enbanc(argv: string[], surroundings?: Surroundings): Promise<{ code: number; stdout: string; stderr: string }>;
}

/** An empty folder, and an environment with no key and no setting, for the current test. */
export function shell(variables: Record<string, string> = {}): Shell {
  const cwd = mkdtempSync(join(tmpdir(), "enbanc-"));
  for (const name of Object.keys(process.env)) {
    if (/^ENBANC_|_API_KEY$|_BASE_URL$|^NO_COLOR$|^TERM$/.test(name)) vi.stubEnv(name, undefined);
  }
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(cwd, { recursive: true, force: true });
  });
  return {
    cwd,
    write: (name, content) =>
      writeFileSync(join(cwd, name), typeof content === "string" ? content : JSON.stringify(content)),
    async enbanc(argv, { stdin, screen, cwd: folder = cwd, signal = new AbortController().signal } = {}) {
      const written = { stdout: "", stderr: "" };
      const output = (name: keyof typeof written): Output =>
        new Writable({
          write(chunk, _encoding, done) {
            written[name] += chunk;
            done();
          },
        });
      const code = await main(argv, {
        stdin: Object.assign(Readable.from([Buffer.from(stdin ?? "")]), { isTTY: stdin === undefined }),
        piped: stdin !== undefined,
        stdout: output("stdout"),
        stderr: Object.assign(output("stderr"), screen && { isTTY: true, ...screen }),
        cwd: folder,
        signal,
      });
      return { code, ...written };
    },
  };
}
