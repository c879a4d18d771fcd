import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { ModelError, scrubKeys } from "@enbanc/provider-kit";
import { execa } from "execa";
import { atExit } from "./at-exit.ts";
import { type Environment, secretsIn } from "./environment.ts";

export interface Program {
  /** The executable and any arguments that always come first. */
  command: readonly string[];
  env: Environment;
  cwd: string;
  signal: AbortSignal;
  input?: string;
  onOutput?: () => void;
}

export interface Exit {
  succeeded: boolean;
  /** False when there is no such executable. */
  found: boolean;
  stdout: string;
  /** The end of what it wrote to stderr, or else how it ended. Holds no key. */
  complaint: string;
}

/** Far more than any reply, because the programs also print every file that they read. */
const mostOutputBytes = 64 * 2 ** 20;
/** How long a program gets to end by itself, so that it is not cut off while it saves a refreshed sign-in. */
const graceMs = 1000;
const windows = process.platform === "win32";

/** Runs a program with no shell. However the call ends, nothing that the program started is left running. */
export async function runProgram(program: Program, args: string[]): Promise<Exit> {
  const { command, env, cwd, signal, input = "", onOutput } = program;
  signal.throwIfAborted();
  const [file = "", ...leading] = command;
  const child = execa(file, [...leading, ...args], {
    cwd,
    env,
    extendEnv: false,
    input,
    detached: !windows,
    reject: false,
  });
  const killGroup = (): void => kill(child.pid && (windows ? child.pid : -child.pid), "SIGKILL");
  const cancel = child.pid ? atExit(killGroup, ["kill", "-s", "KILL", "--", `-${child.pid}`]) : undefined;
  // Kill whatever it left running, which would keep the pipes open.
  if (!windows) child.once("exit", killGroup);

  let stopping: Promise<void> | undefined;
  const stop = (): void => {
    stopping ??= endTree(child);
  };
  signal.addEventListener("abort", stop);
  let bytes = 0;
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > mostOutputBytes) stop();
      else onOutput?.();
    });
  }
  const { failed, code, exitCode, signal: killedBy, stdout = "", stderr = "" } = await child;
  await stopping;
  signal.removeEventListener("abort", stop);
  cancel?.();

  signal.throwIfAborted();
  if (bytes > mostOutputBytes) {
    throw new ModelError("bad-request", `${file} printed more than 64 MiB, and was stopped.`, { started: true });
  }
  const said = stripVTControlCharacters(scrubKeys(stderr, secretsIn(env)).slice(-20_000)).replace(/^\s+at .*\n?/gm, "");
  return {
    succeeded: !failed,
    found: code !== "ENOENT" && code !== "EACCES",
    stdout,
    complaint: said.trim().slice(-1000) || `it ended with ${killedBy ?? code ?? `exit code ${exitCode}`}`,
  };
}

async function endTree(child: ChildProcess): Promise<void> {
  const { pid } = child;
  const running = (): boolean => child.exitCode === null && child.signalCode === null;
  if (pid && running() && windows) await execa("taskkill", ["/pid", String(pid), "/t", "/f"], { reject: false });
  else if (pid && running()) {
    // Agents put their commands in groups of their own, which a signal to this group would miss.
    const descendants = await descendantsOf(pid);
    kill(-pid, "SIGTERM");
    if (running()) await once(child, "exit", { signal: AbortSignal.timeout(graceMs) }).catch(() => {});
    for (const each of [-pid, ...descendants]) kill(each, "SIGKILL");
  }
  child.stdout?.destroy();
  child.stderr?.destroy();
}

async function descendantsOf(root: number): Promise<number[]> {
  const { stdout = "" } = await execa("ps", ["-A", "-o", "pid=", "-o", "ppid="], { reject: false });
  const processes = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const tree = [root];
  for (const parent of tree) {
    for (const [pid, ppid] of processes) if (pid && ppid === parent) tree.push(pid);
  }
  return tree.slice(1);
}

function kill(pid: number | undefined, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(pid, signal);
  } catch {
    // It has already ended.
  }
}
