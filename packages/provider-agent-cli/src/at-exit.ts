import { spawn } from "node:child_process";

const pending = new Set<() => void>();
const runPending = (): void => {
  for (const cleanUp of pending) cleanUp();
};

/**
 * Cleans up when this process ends, unless the returned function is called first. A signal skips `exit` listeners, and
 * a library must not take over its host's signals. So a small watcher runs `command` once its pipe from us closes.
 */
export function atExit(cleanUp: () => void, command: string[]): () => void {
  if (pending.size === 0) process.on("exit", runPending);
  pending.add(cleanUp);
  const watcher =
    process.platform === "win32"
      ? undefined
      : spawn("/bin/sh", ["-c", 'read _; "$@"', "sh", ...command], {
          detached: true,
          stdio: ["pipe", "ignore", "ignore"],
        });
  watcher?.on("error", () => {}).unref();
  return () => {
    watcher?.kill("SIGKILL");
    pending.delete(cleanUp);
    if (pending.size === 0) process.off("exit", runPending);
  };
}
