import type { Clock } from "@enbanc/core";

/** Kept from the start, so that a test framework's fake timers do not stop this clock. */
const nextTurn: (callback: () => void) => unknown = globalThis.setImmediate ?? globalThis.setTimeout;

interface Timer {
  at: number;
  callback: () => void;
}

/**
 * Simulated time, which jumps to the next timer whenever nothing else is ready. Delays, deadlines and retries then take
 * no real time. It is for mocks: it would not wait for a real model.
 *
 * @example
 * const clock = testClock();
 * await council().members(mockModel("slow", { delay: 60_000 }), b).run(question, { clock });
 * clock.now(); // simulated milliseconds
 */
export function testClock(
  start = 0,
): Clock & { /** The timers that have neither fired nor been cancelled. */ readonly pending: number } {
  const timers = new Set<Timer>();
  let now = start;
  let isDue = false;

  const schedule = (): void => {
    if (isDue || timers.size === 0) return;
    isDue = true;
    nextTurn(() => {
      isDue = false;
      let next: Timer | undefined;
      for (const timer of timers) if (timer.at < (next?.at ?? Infinity)) next = timer;
      if (!next) return;
      timers.delete(next);
      now = next.at;
      next.callback();
      schedule();
    });
  };

  return {
    now: () => now,
    after(ms, callback) {
      const timer = { at: now + Math.max(0, ms), callback };
      timers.add(timer);
      schedule();
      return () => void timers.delete(timer);
    },
    get pending() {
      return timers.size;
    },
  };
}
