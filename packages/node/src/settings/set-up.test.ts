import { council } from "@enbanc/core";
import { loadModel, protocolNames, rosterFromKeys, setUp } from "@enbanc/node";
import { hosts } from "@enbanc/provider-kit";
import { mockModel } from "@enbanc/provider-mock";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";

beforeEach(() => {
  for (const name of Object.values(hosts).flatMap(({ keys }) => keys)) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

const modelsOf = ({ council: { plan } }) =>
  [...plan.members, plan.chair ?? [], ...Object.values(plan.bench.pools)].flat().map(({ model }) => model.id);

describe("a spec", () => {
  test.each([
    ["OpenAI:gpt-6.2-sol", "openai:gpt-6.2-sol"],
    ["ollama:qwen3:8b", "ollama:qwen3:8b"],
    ["qwen3:8b@http://127.0.0.1:8080/v1/", "qwen3:8b@http://127.0.0.1:8080/v1"],
    ["@cf/llama@https://me:pw@example.com/v1?key=1#MINE", "@cf/llama@https://example.com/v1"],
    ["local:./a.gguf", "local:./a.gguf"],
    ["cli:claude:opus", "cli:claude:opus"],
  ])("%s is the model %s", async (spec, id) => {
    expect((await loadModel(spec, {}, { dryRun: true })).id).toBe(id);
  });

  test.each([
    ["antropic:claude-sonnet-5-6", 'Did you mean "anthropic"?'],
    ["gemini:gemini-4-hydrogen", 'Did you mean "google"?'],
    ["gpt-6.2-sol", 'Did you mean "openai:gpt-6.2-sol"?'],
    ["model.gguf", 'Did you mean "local:model.gguf"?'],
    ["openai:", "names no model"],
    ["openai:a,openai:b", "several models"],
    ["cli:codx", 'Did you mean "codex"?'],
    ["http://me:hunter2@127.0.0.1/v1", "needs a model's name"],
    ["a@me:hunter2@127.0.0.1/v1", "must start with http://"],
    ["a@ftp://me:hunter2@127.0.0.1", "must be an http or https URL"],
    ["a@http://127.0.0.1/v1#sk-hunter2", "name of the variable"],
    ["a@http://127.0.0.1/v1#UNSET_KEY", "Set UNSET_KEY"],
  ])("%s is refused", async (spec, advice) => {
    const error = await loadModel(spec).catch((error) => error);
    expect(error).toMatchObject({ name: "SetupError", message: expect.stringContaining(advice) });
    expect(error.message).not.toContain("hunter2");
  });

  test("that nearly names a known model is questioned", async () => {
    const { notes } = await setUp({ members: ["openai:gpt-6.2-sool"] }, { dryRun: true });
    expect(notes.join()).toContain('Did you mean "openai:gpt-6.2-sol"?');
  });
});

describe("the roster", () => {
  test("takes a model from each vendor in turn, and never xAI or Mistral", () => {
    for (const name of ["OPENAI_API_KEY", "GEMINI_API_KEY", "XAI_API_KEY", "MISTRAL_API_KEY"]) vi.stubEnv(name, "k");
    const turns = rosterFromKeys().members.map((spec) => spec.split(":")[0]);
    expect(turns).toEqual(Array(5).fill(["openai", "google"]).flat());
  });

  test.each(Object.entries(hosts).filter(([, { automatic }]) => automatic))(
    "of %s alone seats every preset",
    async (host, { keys }) => {
      vi.stubEnv(keys[0], "k");
      const depths = ["quick", "thorough", "exhaustive", "nuclear"].map((depth) => ({
        protocol: "tribunal",
        options: { depth },
      }));
      for (const settings of [...protocolNames.map((protocol) => ({ protocol })), ...depths]) {
        const setup = await setUp(settings);
        const question = "Ship it?";
        const inputs = { grade: { question, answer: "Yes" }, rank: { question, candidates: ["Yes", "No"] } };
        expect(setup.council.estimate(inputs[settings.protocol] ?? question).calls).toBeGreaterThan(0);
        expect(modelsOf(setup).filter((id) => !id.startsWith(`${host}:`))).toEqual([]);
      }
    },
  );

  test("adds no vendor to members that are named, and `local` drops a hosted chair and bench", async () => {
    vi.stubEnv("OPENAI_API_KEY", "k");
    expect(modelsOf(await setUp({ protocol: "tribunal", members: ["ollama:a", "ollama:b"] }))).toEqual([
      "ollama:a",
      "ollama:b",
    ]);
    const config = { protocol: "tribunal", chair: "openai:gpt-6-luna", bench: ["openai:gpt-6-sol"] };
    const local = await setUp({ local: true }, { config, dryRun: true });
    expect(modelsOf(local).map((id) => id.split(":")[0])).toEqual(["local", "local", "local"]);
  });

  test("`local` names no chair, so that the count chooses among its small models", async () => {
    const { plan } = (await setUp({ local: true }, { dryRun: true })).council;
    expect([plan.chair, plan.members.map(({ model }) => model.small)]).toEqual([undefined, [true, true, true]]);
  });
});

describe("a named council", () => {
  const members = [mockModel("a"), mockModel("b")];
  const config = {
    members,
    maxUsd: 2,
    protocol: "tribunal",
    options: { depth: "thorough" },
    bench: [mockModel("j")],
    councils: {
      plain: { protocol: "council" },
      deeper: { options: { rounds: 1 } },
      built: council()
        .members(...members)
        .budget({ usd: 9 }),
    },
  };

  test("inherits the rest of the config, but not another protocol's options or bench", async () => {
    expect((await setUp({}, { config, council: "deeper" })).council.plan.options).toEqual({
      depth: "thorough",
      rounds: 1,
    });
    expect(modelsOf(await setUp({}, { config, council: "plain" }))).toEqual(["a", "b"]);
  });

  test("that is a builder keeps its own cap unless one is given, and its protocol always", async () => {
    const built = (given) => setUp(given, { config, council: "built" });
    expect([(await built({})).budget.usd, (await built({ maxUsd: 1 })).budget.usd]).toEqual([9, 1]);
    await expect(built({ options: { depth: "quick" } })).rejects.toThrow("built in code");
  });
});
