import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { council } from "enbanc";
import { local, prepareLocal } from "enbanc/local";
import { afterAll, beforeAll, expect, it } from "vitest";
import { z } from "zod";
import { call } from "./testing/tiny-model.ts";

// These tests download 270 MB from huggingface.co, and convert it.
const name = "smollm2-135m";
const options = { modelsDir: mkdtempSync(join(tmpdir(), "enbanc-models-")), contextTokens: 4096 };
const minutes = 60_000;
beforeAll(() => prepareLocal(name, options), 10 * minutes);
afterAll(() => rmSync(options.modelsDir, { recursive: true }));

it("has a real model answer several questions at once, in prose and in JSON", async () => {
  const model = local(name, { ...options, parallel: 3 });
  const ask = async (country, schema?) => {
    const prompt = `What is the capital of ${country}?`;
    return (
      await model.generate(...call({ system: "You are a helpful assistant.", prompt, schema, maxOutputTokens: 40 }))
    ).text;
  };
  const schema = z.toJSONSchema(z.object({ capital: z.string().max(20) }));
  const [france, japan, italy] = await Promise.all([ask("France"), ask("Japan"), ask("Italy", schema)]);
  expect(france).toContain("Paris");
  expect(japan).toContain("Tokyo");
  expect(JSON.parse(italy)).toEqual({ capital: expect.any(String) });
});

// Sampling is not seeded, and now and then a chair this small writes nothing usable twice in a row.
it("has a council of real models reach a verdict", { timeout: 10 * minutes, retry: 2 }, async () => {
  const model = local(name, options);
  const run = council().members(model, model, model).start("What is the capital of France?");
  const written: Record<string, string> = {};
  run.on("call-text", ({ key, delta }) => (written[key] = (written[key] ?? "") + delta));
  const verdict = await run.result;
  // A model this small may botch any one reply, so only what the whole council does is checked.
  expect(verdict.answer).toMatch(/\w/);
  expect(Object.keys(written).length).toBeGreaterThanOrEqual(3);
  expect(Object.values(written).join()).toContain("Paris");
});
