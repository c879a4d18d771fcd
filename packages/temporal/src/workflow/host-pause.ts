import { sleep } from "@temporalio/workflow";

/** Runs for as long as a host has asked not to be called. */
export function hostPause(ms: number): Promise<void> {
  return sleep(ms);
}
