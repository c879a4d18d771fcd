// Shows a real server's prompt cache at work: npx tsx packages/benchmarks/src/server-cache.ts MODEL BASE_URL
import { council, entriesOf } from "enbanc";
import { openaiCompatible } from "enbanc/openai";
import { figure, printTable } from "./markdown.ts";
import { prose } from "./simulation/prose.ts";

const [name, baseURL] = process.argv.slice(2);
if (!name || !baseURL) {
  console.error("Give a model and the base URL of a server of your own that reports cached tokens, such as llama.cpp.");
  process.exit(2);
}

const model = openaiCompatible(name, { baseURL, concurrency: 1, race: false });
const attachments = [{ name: "notes.txt", text: prose(6000, 0, "notes") }];
const run = council()
  .members(model, model)
  .budget({ seconds: 170 })
  .start({ question: "Do the notes mention a queue? Answer in one sentence.", attachments }, { seed: 1 });
// The attempts show what was cached, whether or not a small model gets as far as a verdict.
await run.result.catch((error: Error) => console.error(error.message));
printTable(
  ["Phase", "Input tokens", "From the cache", "First byte"],
  entriesOf(run.record?.entries ?? [], "attempt").map(({ phase, usage, firstByteMs = Number.NaN }) => [
    phase,
    figure(usage.inputTokens),
    figure(usage.cacheReadTokens ?? 0),
    `${figure(firstByteMs / 1000, 1)} s`,
  ]),
);
