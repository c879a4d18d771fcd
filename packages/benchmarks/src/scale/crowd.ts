import { council, type Model, type ModelReply, type ModelRequest, memoryStore } from "enbanc";
import { Account } from "../simulation/account.ts";
import { fastClock } from "../simulation/endpoint.ts";
import { question } from "../simulation/prose.ts";
import { instant, names } from "../simulation/world.ts";

/**
 * Runs so many councils of five at once, and gives the processor time for each call in milliseconds. The models look
 * their replies up, so that the time is the engine's. They answer a turn of the event loop later, so that all the runs
 * are in progress together.
 */
export async function crowd(runs: number, waves: number, isStored: boolean): Promise<number> {
  const account = new Account(instant, 1, fastClock(1));
  const known = new Map<string, ModelReply>();
  let calls = 0;
  const model = (name: string): Model => {
    const simulated = account.model(name);
    const generate: Model["generate"] = async (request, options) => {
      const key = keyOf(name, request);
      const reply = known.get(key) ?? (await simulated.generate(request, { ...options, onText: () => {} }));
      known.set(key, reply);
      await new Promise(setImmediate);
      // A copy of its own, as a reply from a socket would be.
      const text = Buffer.from(reply.text).toString();
      calls += 1;
      options.onText(text);
      return { ...reply, text };
    };
    return { ...simulated, generate };
  };
  const asked = council()
    .members(...names("m", 5).map(model))
    .chair(model("chair"));
  const wave = (size: number, stored = isStored ? asked.store(memoryStore()) : asked): Promise<unknown> =>
    Promise.all(
      Array.from({ length: size }, async (_, seed) => {
        const { status } = await stored.run(question, { seed });
        if (status !== "complete") throw new Error(`A run ended ${status}.`);
      }),
    );

  for (let warming = 0; warming < 5; warming++) await wave(100);
  calls = 0;
  const before = process.cpuUsage();
  for (let done = 0; done < waves; done++) await wave(runs);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / calls;
}

function keyOf(name: string, { phase, exhibits }: ModelRequest): string {
  return `${name} ${phase} ${phase === "peerReview" ? exhibits.map(({ label }) => label) : ""}`;
}
