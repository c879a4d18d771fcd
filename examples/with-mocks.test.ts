// Testing with mocks: the production councils of the other two examples, with no key and no network.
import { mockMember, mockModel, testClock } from "enbanc/mock";
import { expect, test } from "vitest";
import { release } from "./custom-council.ts";
import { triage, triageRoute } from "./in-app.ts";

const ticket = () => new Request("http://localhost/triage", { method: "POST", body: "I was charged twice." });

test("a ticket that all agree on is routed", async () => {
  const panel = triage.mapModels(({ id }) => mockMember(id, { output: { team: "billing", urgent: false } }));
  const response = await triageRoute(ticket(), panel);
  const { usd, ...routed } = await response.json();
  expect(routed).toEqual({ team: "billing", urgent: false, needsPerson: false });
  // The mocks are priced like the models that they replace.
  expect(usd).toBeGreaterThan(0);
});

test("a dissent sends it to a person", async () => {
  const panel = triage.mapModels(({ id, maker }) =>
    mockMember(id, { output: { team: maker === "google" ? "security" : "billing" } }),
  );
  const response = await triageRoute(ticket(), panel);
  expect(await response.json()).toMatchObject({ team: "billing", needsPerson: true });
});

test("a chair cannot reroute a ticket that all agree on", async () => {
  const panel = triage
    .mapModels(({ id, maker }) => mockMember(id, { output: { team: "security", urgent: maker === "google" } }))
    .chair(mockModel("chair", () => ({ answer: "Billing.", output: { team: "billing" } })));
  expect(await (await triageRoute(ticket(), panel)).json()).toMatchObject({ team: "security", needsPerson: true });
});

test("an outage is an error, not an answer", async () => {
  const panel = triage.mapModels(({ id, maker }) => mockMember(id, { fails: maker !== "openai" }));
  const response = await triageRoute(ticket(), panel);
  expect([response.status, await response.json()]).toEqual([503, { error: "no-quorum" }]);
});

test("a serious risk reaches the chair", async () => {
  const chair = mockModel("chair", () => ({ ship: false }));
  const wary = (id) =>
    mockModel(id, () => ({ ship: false, risk: "No rollback.", severity: id.startsWith("google") ? "high" : "low" }));
  const verdict = await release
    .mapModels(({ id }) => wary(id))
    .chair(chair)
    .run("Ship on Friday?");
  expect(verdict.phases.risks).toEqual(["No rollback."]);
  expect(chair.calls[0].prompt).toContain("No rollback.");
  expect(verdict.output.ship).toBe(false);
});

test("a member that hangs is replaced by its fallback, in simulated time", async () => {
  const verdict = await release
    .mapModels(({ id, maker }) => mockMember(id, { delay: maker === "anthropic" ? Infinity : 20_000 }))
    .run("Ship on Friday?", { clock: testClock() });
  expect(verdict.status).toBe("degraded");
  expect(verdict.seats[1].model).toBe("ollama:qwen3:8b");
});
