import { setTimeout } from "node:timers/promises";
import { SetupError } from "@enbanc/core";

const waitsMs = [100, 400, 1500, 4000];

/** Does some work on a shared store, retrying for a few seconds if the store is down or locked. */
export async function withRetries<Value>(work: () => Promise<Value>): Promise<Value> {
  for (const ms of waitsMs) {
    try {
      return await work();
    } catch (error) {
      if (error instanceof SetupError) throw error;
      await setTimeout(ms);
    }
  }
  return work();
}
