import { cpus } from "node:os";

const sampleMs = 500;

/** Milliseconds of processor time, so far, that were idle or this process's own. */
function availableMs(): number {
  const { user, system } = process.cpuUsage();
  return cpus().reduce((sum, { times }) => sum + times.idle, (user + system) / 1000);
}

/**
 * Keeps reporting how many cores other programs leave free, until the returned function is called. llama.cpp's threads
 * spin while they wait for each other, so one thread more than there are free cores makes it many times slower.
 */
export function watchFreeCores(onChange: (cores: number) => void): () => void {
  let last = { at: performance.now(), ms: availableMs() };
  const timer = setInterval(() => {
    const now = { at: performance.now(), ms: availableMs() };
    onChange(Math.max(1, Math.floor((now.ms - last.ms) / (now.at - last.at) + 0.15)));
    last = now;
  }, sampleMs);
  return () => clearInterval(timer);
}
