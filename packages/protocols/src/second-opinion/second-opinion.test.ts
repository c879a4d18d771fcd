import { promptText, secondOpinion } from "enbanc";
import { mockModel } from "enbanc/mock";
import { expect, test } from "vitest";

const stuck = { problem: "The total throws.", error: "TypeError at 4", code: "i <= n", tried: ["Logged the items."] };
const doctor = (id, sameCause, options = {}) =>
  mockModel(
    id,
    ({ phase, exhibits }) =>
      phase === "diagnosis"
        ? { diagnosis: "As Claude, made by Anthropic, I see an overrun.", fix: "Use <." }
        : { firstCause: exhibits[0].text, secondCause: exhibits[1].text, sameCause, fix: "Use <, and guard nulls." },
    options,
  );

test("one model is asked once, with all the evidence", async () => {
  const [a, spare] = [doctor("a", true), mockModel("spare")];
  const council = secondOpinion().members(a, spare);
  const verdict = await council.run(stuck);
  expect(verdict).toMatchObject({ status: "complete", consensus: null, output: { agrees: null, fix: "Use <." } });
  expect([verdict.usage.calls, council.estimate(stuck).calls]).toEqual([1, 1]);
  for (const text of Object.values(stuck).flat()) expect(promptText(a.calls[0])).toContain(text);
});

test.each([true, false])(
  "it sees the caller's diagnosis only after giving its own, and blind (agrees: %s)",
  async (agrees) => {
    const a = doctor("anthropic:claude", agrees);
    const verdict = await secondOpinion()
      .members(a)
      .run({ ...stuck, diagnosis: "Null items." });
    const [first, second] = a.calls.map(promptText);
    expect(first).not.toContain("Null items.");
    expect(second).toContain("Null items.");
    expect(second).not.toMatch(/claude|anthropic/i);
    expect(verdict.output).toMatchObject({ agrees, fix: "Use <, and guard nulls." });
    expect(verdict.dissent).toEqual(
      agrees ? [] : [{ seat: "sealed", summary: "Null items.", position: "Null items." }],
    );
  },
);

test("a comparison that fails is not agreement", async () => {
  const a = doctor("a", true, { fails: ({ phase }) => phase === "comparison" });
  const verdict = await secondOpinion().members(a).run({ question: "Why does it throw?", sealed: "Null items." });
  expect(verdict).toMatchObject({ status: "degraded", output: { agrees: null, fix: "Use <." } });
});

test("a plain question works, and the next member stands in for one that fails", async () => {
  const verdict = await secondOpinion()
    .members(mockModel("a", { fails: true }), doctor("b", true))
    .run("Why does it throw?");
  expect(verdict).toMatchObject({ status: "degraded", author: { seat: "b" } });
});

test("an empty problem is refused", async () => {
  await expect(secondOpinion().members(mockModel("a")).run({ problem: " " })).rejects.toThrow("The problem is empty");
});
