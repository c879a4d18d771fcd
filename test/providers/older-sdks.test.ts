import { openai } from "enbanc/openai";
import { expect, test, vi } from "vitest";
import { call } from "./testing/call.ts";
import { contract } from "./testing/contract.ts";
import { setEnv } from "./testing/key-contract.ts";
import { loopback } from "./testing/loopback.ts";
import { onChat, onGemini, onResponses } from "./testing/subjects.ts";

// npm installs these majors on Node 20.
vi.mock("openai", () => vi.importActual("../../packages/provider-openai/node_modules/openai-6/index.mjs"));
vi.mock("@google/genai", () =>
  vi.importActual("../../packages/provider-google/node_modules/genai-2/dist/node/index.mjs"),
);

test("the older majors are the ones under test", async () => {
  const { url, requests } = await loopback("Yes");
  setEnv({ OPENAI_BASE_URL: url });
  await call(openai("gpt-6.2-sol", { apiKey: "own-key" }));
  await call(onGemini.model(url, { apiKey: "own-key" }));
  expect(requests.map(({ headers }) => headers["user-agent"])).toEqual([
    expect.stringContaining("OpenAI/JS 6."),
    expect.stringContaining("google-genai-sdk/2."),
  ]);
});

for (const subject of [onChat, onResponses, onGemini]) contract(subject);
