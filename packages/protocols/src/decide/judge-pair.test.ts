import { bothOrders, calibrate, judgePair } from "enbanc";
import { mockModel } from "enbanc/mock";
import { expect, it } from "vitest";

const pair = { question: "What is 2 + 2?", a: "Five.", b: "Four." };
const prefers = (id, text) =>
  mockModel(id, ({ exhibits }) => ({ answer: exhibits[0].text === text ? "first" : "second" }));
const flipper = (id) => mockModel(id, () => ({ answer: "first" }));

it("shows each judge both orders, and nothing that says which is A", async () => {
  const judge = prefers("j", "Four.");
  const { output } = await judgePair().members(judge).run(pair);
  expect(output).toBe("B");
  expect(judge.calls.map(({ exhibits }) => exhibits.map(({ text }) => text).join(" ")).sort()).toEqual([
    "Five. Four.",
    "Four. Five.",
  ]);
  expect(JSON.stringify(judge.calls[0].brief)).not.toContain("Four.");
});

it("counts a flip as doubt", async () => {
  const verdict = await judgePair({ ask: "everyone" })
    .members(prefers("x", "Four."), prefers("y", "Four."), flipper("z"))
    .run(pair);
  expect(verdict).toMatchObject({ output: "B", consensus: { type: "majority" }, dissent: [{ seat: "z" }] });
  expect(verdict.confidence.value).toBeCloseTo(2 / 3);
});

it("ties when every judge prefers whatever comes first", async () => {
  const verdict = await judgePair().members(flipper("x"), flipper("y")).run(pair);
  expect(verdict).toMatchObject({ status: "contested", confidence: { value: 0 }, consensus: { type: "split" } });
});

it("drops the vote of a judge that read only one order", async () => {
  const half = mockModel("half", () => ({ answer: "first" }), { fails: ({ step }) => step === "ba" });
  const verdict = await judgePair().members(half, prefers("x", "Four."), prefers("y", "Four.")).run(pair);
  expect(verdict.phases.decision.answers).toMatchObject([{ answer: "B" }]);
});

it("follows a judge with a record over two without", async () => {
  const choice = (right) => (right ? { ab: "A", ba: "A" } : { ab: "B", ba: "B" });
  const profile = calibrate(
    Array.from({ length: 100 }, (_, n) => ({
      answers: bothOrders({ good: choice(n % 20), x: choice(n % 2), y: choice(n % 7 < 4) }),
      correct: "A",
    })),
  );
  const verdict = await judgePair({ profile })
    .members(prefers("x", "Five."), prefers("y", "Five."), prefers("good", "Four."))
    .run(pair);
  expect(verdict).toMatchObject({ output: "B", caveats: [], confidence: { basis: "calibrated" } });
});
