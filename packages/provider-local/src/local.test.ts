import { local, localBench, localModelNames, prepareLocal } from "enbanc/local";
import { expect, it } from "vitest";

const path = "models/tiny.gguf";
const tiny = local(path);

it("is free, and shares one queue with the others", () => {
  const shared = { price: { input: 0, output: 0 }, host: "local", concurrency: 1, race: false };
  expect(local("olmo-2-1b")).toMatchObject({ id: "local:olmo-2-1b", limits: { contextTokens: 4096 }, ...shared });
  expect(tiny).toMatchObject({ id: `local:${path}`, ...shared });
});

it.each([
  ["llama.cpp/models/Qwen3-4B-Q4_K_M.gguf", "alibaba"],
  ["smollm2-1.7b", "huggingface"],
])("takes %s to be by %s", (name, maker) => expect(local(name).maker).toBe(maker));

it("takes the named models to be small, and a file by its own name or by the option", () => {
  const models = [
    ...localModelNames.map((name) => local(name)),
    local("./a-1b.gguf"),
    local("./a.gguf", { small: true }),
  ];
  expect(models.filter(({ small }) => !small)).toEqual([]);
  expect(local("./1b/granite-8b.gguf").small).toBeUndefined();
});

it("refuses an unknown option before it fetches anything", async () => {
  expect(() => local(path, { thread: 1 })).toThrow(/local\(\) has no "thread". Did you mean "threads"/);
  await expect(prepareLocal(path, { modelDir: "." })).rejects.toThrow(/prepareLocal\(\) has no "modelDir"/);
  await expect(localBench({ models: [path], maker: "ibm" })).rejects.toThrow(/localBench\(\) has no "maker"/);
});

it("names a mistake in its arguments", () => {
  expect(() => local(path, { temperature: -1 })).toThrow(/temperature must be a number of zero or more/);
  expect(() => local("granite")).toThrow(/No local model is named "granite".*granite-3.3-2b/);
  expect(() => local(path, { threads: 0 })).toThrow(/threads must be a positive whole number/);
});
