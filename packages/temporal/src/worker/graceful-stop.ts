import type { WorkerPlugin } from "@temporalio/worker";

/**
 * On a signal to stop, the SDK withdraws its listener and lets calls finish. A library that cleans up on exit, such as
 * the file store's lock, then finds itself the last listener and ends the process at once. This listens until that
 * moment has passed, so a second signal still ends the process.
 */
export const gracefulStop: WorkerPlugin = {
  name: "enbanc",
  async runWorker(worker, next) {
    const { Runtime } = await import("@temporalio/worker");
    const signals = Runtime.instance().options.shutdownSignals;
    const withdraw = (): void => {
      for (const signal of signals) process.off(signal, linger);
    };
    const linger = (): void => void setImmediate(withdraw);
    for (const signal of signals) process.on(signal, linger);
    await next(worker).finally(withdraw);
  },
};
