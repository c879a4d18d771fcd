import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig, loadConfig, setUp, setUpAgain } from "@enbanc/node";
import { expect, onTestFinished, test } from "vitest";

function folderWith(files) {
  const cwd = mkdtempSync(join(tmpdir(), "enbanc-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return cwd;
}

const load = (config) => loadConfig({ cwd: folderWith({ "enbanc.config.json": JSON.stringify(config) }) });

test("a custom bench reaches the plan whole", async () => {
  const options = {
    depth: "ours",
    depths: { ours: { extends: "thorough", rounds: 2 } },
    rubric: { safety: "Loses no data" },
    voting: "borda",
    remand: "any",
  };
  const justices = [{ model: "ollama:j1", weight: 2, brief: "Check the figures." }, "ollama:j2"];
  const bench = { justices, auditors: ["ollama:x", "ollama:y"], sit: { auditors: 1 }, freshEyes: "ollama:f" };
  const config = await load(defineConfig({ protocol: "tribunal", options, members: ["ollama:a", "ollama:b"], bench }));
  const { plan } = (await setUp({}, { config })).council;
  expect(plan.options).toEqual(options);
  expect(plan.bench).toMatchObject({
    sit: { auditors: 1 },
    pools: {
      justices: [{ weight: 2, brief: "Check the figures." }, { weight: 1 }],
      auditors: [{}, {}],
      freshEyes: [{}],
    },
  });
});

test("a TypeScript config may seat its own models, and supplies them again to resume", async () => {
  const cwd = folderWith({
    "enbanc.config.ts": `
      const own = (id: string) => ({ id, maker: id, generate: async () => ({ text: "Yes.", finish: "stop" }) });
      export default { runsDir: "kept", councils: { mine: { members: [{ model: own("a"), role: "cynic" }] } } };`,
  });
  const { council, meta, store } = await setUp({}, { config: await loadConfig({ cwd }), council: "mine" });
  expect(store.dir).toBe(join(cwd, "kept"));
  const { opening } = council.prepare("Ship it?", { meta });
  const again = await setUpAgain({ run: JSON.parse(JSON.stringify(opening)) });
  expect(again.council.plan.members).toMatchObject([
    { id: "a", role: "cynic", model: { generate: expect.any(Function) } },
  ]);
});

test("a TypeScript config can import enbanc where it is not installed, and resumes a builder", async () => {
  const cwd = folderWith({
    "enbanc.config.ts": `
      import { synod } from "enbanc";
      import { defineConfig } from "enbanc/node";
      import { ollama } from "enbanc/openai";
      export default defineConfig({ councils: { mine: synod().members(ollama("a"), ollama("b")) } });`,
  });
  const { council, meta } = await setUp({ timeout: 5 }, { config: await loadConfig({ cwd }), council: "mine" });
  const again = await setUpAgain({ run: JSON.parse(JSON.stringify(council.prepare("Ship it?", { meta }).opening)) });
  expect(again.council.plan).toMatchObject({ protocol: "synod", settings: { timeout: 5 }, members: [{}, {}] });
});

test("a byte-order mark and Windows line ends change nothing", async () => {
  const cwd = folderWith({ "enbanc.config.json": '\uFEFF{\r\n  "maxUsd": 1\r\n}\r\n' });
  expect(await loadConfig({ cwd })).toEqual({ maxUsd: 1, file: join(cwd, "enbanc.config.json") });
});

test.each([
  [{ membrs: [] }, 'Unknown key "membrs". Did you mean "members"?'],
  [{ depth: "quick" }, 'Put it under "options"'],
  [{ members: [{ model: "ollama:a", wieght: 2 }] }, 'members[0]: Unknown key "wieght". Did you mean "weight"?'],
  [{ members: [{ model: "ollama:a", apiKey: "x" }] }, "Keys stay in the environment"],
  [{ bench: { justices: ["olama:a"] } }, 'bench.justices[0]: There is no host "olama"'],
  [{ councils: { a: { maxUsd: "5" } } }, "councils.a.maxUsd: Invalid input: expected number"],
  [
    { councils: { a: { protocol: "tribunal", options: { rubrik: {} } } } },
    'no option "rubrik". Did you mean "rubric"?',
  ],
  [
    { protocol: "tribunal", options: { voting: "shulze" } },
    'options.voting: It cannot be "shulze". Did you mean "schulze"?',
  ],
])("%j is refused by name", async (config, message) => {
  await expect(load(config)).rejects.toThrow(message);
});

test("a missing, broken or second config file is an error", async () => {
  const cwd = folderWith({ "enbanc.config.json": "{\n,}", "enbanc.config.ts": "export const a = 1;" });
  await expect(loadConfig({ cwd })).rejects.toThrow("two config files");
  await expect(loadConfig({ cwd, file: "other.json" })).rejects.toThrow("does not exist");
  await expect(loadConfig({ cwd, file: "enbanc.config.json" })).rejects.toThrow("on line 2");
  await expect(loadConfig({ cwd, file: "enbanc.config.ts" })).rejects.toThrow("no default export");
});
