// Starts or resumes the run "run" in a file store, and logs each request, reply and lookup: DIR LOG SEED [UID]
import { openSync, writeSync } from "node:fs";
import { type Model, ModelError, systemClock } from "@enbanc/provider-kit";
import { fileStore } from "../../../packages/node/src/store/file-store.ts";
import { billFor, price } from "./hosts.ts";
import { drawPanel, type LookUp, presetNames } from "./panels.ts";
import { Dice } from "./scale.ts";

const [dir = "", path = "", seed = "", uid] = process.argv.slice(2);
const log = openSync(path, "a");
const note = (line: object): void => {
  writeSync(log, `${JSON.stringify(line)}\n`);
  writeSync(1, ".");
};

function serve(mock: Model): Model {
  return {
    ...mock,
    price,
    async generate(request, options) {
      const { phase, round, seat, step } = request;
      const reply = await mock.generate(request, options);
      const call = `${phase}/${round}/${seat}/${step} ${mock.id}${reply.calls ? ` ${reply.calls[0]?.id}` : ""}`;
      const refuses = mock.id === "m2" && Number(seed) % 3 === 0;
      note({ sent: call, usd: refuses || !reply.usage ? 0 : billFor(reply.usage) });
      await new Promise((resolve) => systemClock.after(Math.random() * 15, () => resolve(undefined)));
      if (refuses) throw new ModelError("refused", "No.");
      if (!options.signal.aborted) note({ replied: call, phase });
      return reply;
    },
  };
}

const lookUp: LookUp = async ({ id }) => {
  note({ sent: `lookup ${id}` });
  await new Promise((resolve) => systemClock.after(Math.random() * 15, () => resolve(undefined)));
  return `Queue ${id} is durable.`;
};

if (uid) process.setuid?.(Number(uid));
const preset = presetNames[Number(seed) % presetNames.length] as string;
const { council, task } = drawPanel(preset, new Dice(Number(seed)), serve, Number(seed) % 2 ? undefined : lookUp);
const usd = council.estimate(task).pricedUsd * (Number(seed) % 4 === 3 ? 1.5 : 100);
note({ cap: usd });
council
  .store(fileStore(dir))
  .start(task, { id: "run", seed: 1, budget: { usd } })
  .on("phase-end", ({ phase }) => note({ ended: phase }))
  .result.then(Object, Object)
  .then(({ status, code, message, usage }: Record<string, unknown>) =>
    writeSync(1, `\n${JSON.stringify({ ending: status ?? code, message, usage })}\n`),
  );
