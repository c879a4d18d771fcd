import { setUp, setUpAgain } from "enbanc/node";
import { ollama } from "enbanc/openai";
import { expect, test } from "vitest";

const moved = ollama("m", { baseURL: "http://127.0.0.1:9/v1" });
const recordOf = async (...given) => ({
  run: { id: "r", meta: JSON.parse(JSON.stringify((await setUp(...given)).meta)) },
});

test("a model with a base URL is seated again there, and never replaced by its namesake", async () => {
  const config = { members: [moved], chair: "ollama:m" };
  const record = await recordOf({}, { config });
  expect((await setUpAgain(record, {}, { config })).council.plan.members[0].model).toBe(moved);
  await expect(setUpAgain(record, {}, { config: { members: ["ollama:m"] } })).rejects.toThrow(
    "ollama:m at 127.0.0.1:9",
  );
});

test("a council built in code is refused once its model has moved", async () => {
  const built = async (model) => ({ councils: { mine: (await setUp({ members: [model] })).council } });
  const record = await recordOf({}, { config: await built(moved), council: "mine" });
  await expect(setUpAgain(record, {}, { config: await built("ollama:m") })).rejects.toThrow("Restore the base URL");
});

test("the user is told of an agent that cannot be given the repository", async () => {
  const { notes } = await setUp({ members: ["cli:kimi"] }, { repository: "." });
  expect(notes.join()).toContain("cli:kimi cannot be confined");
});
