import { tribunal } from "enbanc";
import { mockJudge, mockModel } from "enbanc/mock";
import { describe, expect, test } from "vitest";
import { codes, holding, judges, question, sent, split, thorough } from "../testing/scenario.ts";

describe("the ruling and fresh eyes", () => {
  const exhaustive = (eyes, chair = mockJudge("chair")) =>
    tribunal({ depth: "exhaustive" })
      .members(...holding(split))
      .chair(chair)
      .bench({ judges: judges(4), freshEyes: eyes });
  const reviser = () => mockModel("w", ({ step }) => ({ answer: step === "revise" ? "Postgres, mended" : "Postgres" }));

  test("quick merges two answers in three calls, and shows where they differ", async () => {
    const chair = mockModel("w", () => ({ differences: ["Durability"], finalAnswers: { A: 1, B: 2 } }));
    const verdict = await tribunal({ depth: "quick" })
      .members(...holding(["P", "R"]))
      .chair(chair)
      .run(question);
    expect(verdict.output).toMatchObject({ decision: null, differences: ["Durability"] });
    expect([verdict.usage.calls, verdict.consensus?.type, verdict.dissent.length]).toEqual([3, "split", 1]);
  });

  test("the deliverable comes back whole, headings and all, and streams", async () => {
    const answer = "Intro\n\n# Plan\nOne.\n\n## Minority position\nTwo.\n\n---\n# End";
    const run = thorough()
      .members(...holding(split))
      .chair(mockModel("w", () => ({ answer })))
      .start(question);
    let streamed = "";
    run.on("answer", ({ delta }) => (streamed += delta));
    const verdict = await run.result;
    expect([verdict.answer, verdict.output.deliverable, streamed]).toEqual([answer, answer, answer]);
  });

  test("the best-ranked advocate's model writes when the chair fails", async () => {
    const seated = tribunal({ depth: "balanced" })
      .members(...holding(split))
      .bench(judges(1, { prefers: "Redis" }));
    const verdict = await seated.chair(mockModel("w", { fails: true })).run(question);
    expect(verdict).toMatchObject({ status: "degraded", answer: "Redis", author: { model: "c" } });
  });

  test("fresh eyes see only the task and the deliverable, and a serious objection gets one revision", async () => {
    const eyes = mockJudge("eyes", { objections: ["serious", "minor"], reasons: "It loses jobs." });
    const chair = reviser();
    const verdict = await exhaustive(eyes, chair).run(question);
    expect(eyes.calls.map(({ exhibits }) => exhibits.map(({ text }) => text))).toEqual([
      ["Postgres"],
      ["Postgres, mended"],
    ]);
    expect(sent(chair, { step: "revise" })[0]?.prompt).toContain("It loses jobs.");
    expect(verdict).toMatchObject({
      status: "complete",
      answer: "Postgres, mended",
      output: { deliverable: "Postgres, mended" },
    });
  });

  test("an objection that stands makes the verdict contested", async () => {
    const chair = reviser();
    const verdict = await exhaustive(mockJudge("eyes", { objections: ["serious"], reasons: "No." }), chair).run(
      question,
    );
    expect([verdict.status, sent(chair, { step: "revise" }).length]).toEqual(["contested", 1]);
    expect(verdict.output.concerns).toEqual([{ seat: "freshEyes:eyes", concern: "No." }]);
  });

  test("a failed revision keeps the ruling, contested", async () => {
    const chair = mockJudge("w", { fails: ({ step }) => step === "revise" });
    const verdict = await exhaustive(mockJudge("eyes", { objections: ["serious", "none"] }), chair).run(question);
    expect(verdict).toMatchObject({
      status: "contested",
      answer: "Postgres",
      phases: { freshEyes: { revised: false } },
    });
  });

  test("with none named, fresh eyes are a judge that was not drawn, or else come with a caveat", async () => {
    const seated = tribunal({ depth: "exhaustive" }).members(...holding(split));
    const spare = await seated.bench(judges(6)).run(question);
    expect([spare.phases.freshEyes?.readings[0]?.model, codes(spare)]).toEqual(["j6", []]);
    expect(codes(await seated.bench(judges(5)).run(question))).toEqual(["judge-shares-model"]);
  });
});
