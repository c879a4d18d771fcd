import { bench, challenges, council, debate, definePhase, opinions, ruling, tribunal } from "enbanc";
import { mockJudge, mockModel, testClock } from "enbanc/mock";
import { describe, expect, expectTypeOf, test } from "vitest";
import { z } from "zod";
import { codes, holding, question, sent } from "../testing/scenario.ts";

const judges = (count, options = {}) => Array.from({ length: count }, (_, at) => mockJudge(`j${at + 1}`, options));
const thorough = (options = {}) => tribunal({ depth: "thorough", ...options }).bench(judges(3));
const split = ["Postgres", "Postgres", "Redis"];

describe("the debate", () => {
  test("stops when the depth's agreement target is met, and the dissenter keeps its own words", async () => {
    const verdict = await thorough()
      .members(...holding([...split, "Postgres"], { c: { concedesInRound: 3 } }))
      .run(question);
    expect(verdict.phases.debate).toMatchObject({ ending: "agreement", rounds: [{ round: 1 }] });
    expect(verdict).toMatchObject({
      status: "complete",
      answer: "Postgres",
      dissent: [{ seat: "c", position: "Redis" }],
    });
    expect(verdict.consensus).toMatchObject({ type: "strong", score: 0.75 });
  });

  test("goes on until a member concedes, and confidence rests on the first round", async () => {
    const verdict = await thorough()
      .members(...holding(split, { c: { concedesInRound: 2 } }))
      .run(question);
    expect(verdict.phases.debate.rounds.map(({ blocs }) => blocs.length)).toEqual([2, 1]);
    expect(verdict.consensus).toMatchObject({ type: "unanimous", initialScore: 2 / 3 });
    expect([verdict.dissent, verdict.confidence.value]).toEqual([[], 2 / 3]);
  });

  test("gives a minority that wins the others over only its own first-round share as confidence", async () => {
    const gives = { concedesInRound: 1 };
    const verdict = await thorough()
      .members(...holding(split, { a: gives, b: gives }))
      .run(question);
    expect(verdict).toMatchObject({ answer: "Redis", consensus: { type: "unanimous" }, confidence: { value: 1 / 3 } });
  });

  test("does not take two members that swap positions to agree", async () => {
    const gives = { concedesInRound: 1 };
    const verdict = await thorough({ rounds: 1 })
      .members(...holding(["P", "R"], { a: gives, b: gives }))
      .run(question);
    expect(verdict.consensus?.type).toBe("split");
  });

  test("stops at a deadlock, unless all rounds are asked for", async () => {
    const members = holding(["Postgres", "Redis", "SQS"]);
    const verdict = await thorough()
      .members(...members)
      .run(question);
    expect(verdict.phases.debate).toMatchObject({ ending: "deadlock", rounds: [{ round: 1 }] });
    expect([verdict.consensus?.type, verdict.dissent.length]).toEqual(["split", 2]);
    expect(verdict.dissent.map(({ position }) => position)).not.toContain(verdict.answer);
    const whole = await thorough({ allRounds: true, rounds: 4 })
      .members(...members)
      .run(question);
    expect([whole.phases.debate.ending, whole.phases.debate.rounds.length]).toEqual(["rounds", 4]);
  });

  test("gives each advocate one call to challenge all rivals, and then only its own open challenges", async () => {
    const members = holding(split, { c: { concedesInRound: 3 } });
    const { phases } = await thorough()
      .members(...members)
      .run(question);
    expect(sent(members, { phase: "challenges" })).toHaveLength(3);
    expect(new Set(phases.debate.challenges.map(({ id }) => id)).size).toBe(8);
    for (const { seat, round, exhibits } of sent(members, { phase: "debate" })) {
      const due = phases.debate.challenges.filter((each) => each.to === seat && each.round === round - 1);
      expect(exhibits.slice(3).map(({ title }) => title)).toEqual(due.map(({ id }) => `Challenge ${id}`));
      expect(exhibits.slice(1, 3).map(({ text }) => text)).toEqual([
        expect.stringMatching(/^\w+$/),
        expect.stringMatching(/^\w+$/),
      ]);
    }
    expect(phases.debate.challenges.every(({ response }) => response?.outcome === "defend")).toBe(true);
  });

  test("starts an advocate's first turn without waiting for its own challenges to others", async () => {
    const clock = testClock();
    const members = holding(split, { c: { delay: ({ phase }) => (phase === "challenges" ? 9000 : 0) } });
    const run = thorough()
      .members(...members)
      .start(question, { clock });
    const began = {};
    run.on("call-start", ({ phase, round, seat, at }) => {
      if (phase === "debate" && round === 1) began[seat] = at;
    });
    await run.result;
    expect(began).toEqual({ a: 9000, b: 9000, c: 0 });
  });

  test("keeps the position of an advocate that fails mid-debate, and says that it was lost", async () => {
    const verdict = await thorough()
      .members(...holding(split, { c: { fails: ({ phase }) => phase === "debate" } }))
      .run(question);
    expect(verdict).toMatchObject({ status: "degraded", dissent: [{ seat: "c", position: "Redis" }] });
  });

  test("keeps a wide panel's camps together, though each advocate reads only four rivals", async () => {
    const members = holding(Array.from({ length: 30 }, (_, at) => (at === 7 ? "Redis" : "Postgres")));
    const verdict = await thorough()
      .members(...members)
      .run(question, { seed: 1 });
    expect(verdict.dissent).toEqual([{ seat: "h", position: "Redis" }]);
    expect(Math.max(...sent(members, { phase: "challenges" }).map(({ exhibits }) => exhibits.length))).toBe(4);
  });
});

describe("the stability audit and the checkpoint", () => {
  const nuclear = (options = {}) => tribunal({ depth: "nuclear", ...options });

  test("each score goes to the advocate that gave it, whatever the aliases and the order of replies", async () => {
    for (let seed = 0; seed < 8; seed++) {
      const members = [5, 4, 3, 2, 1].map((stability) =>
        mockModel(`m${stability}`, () => ({ stability }), { delay: (stability * seed) % 5 }),
      );
      const { phases } = await tribunal({ depth: "exhaustive" })
        .members(...members)
        .run(question, { seed, clock: testClock() });
      expect(phases.audit?.map(({ seat, rounds }) => [seat, rounds[0]?.stability])).toEqual(
        [5, 4, 3, 2, 1].map((n) => [`m${n}`, n]),
      );
    }
  });

  test("a move to the majority is drift only if it cites nothing, and judges see it", async () => {
    const panel = judges(4);
    const members = holding(["P", "P", "P", "R", "S"], { d: { driftsInRound: 1 }, e: { concedesInRound: 1 } });
    const verdict = await tribunal({ depth: "exhaustive" })
      .members(...members)
      .bench(panel)
      .run(question);
    expect(verdict.caveats.filter(({ code }) => code === "drift").map(({ seat }) => seat)).toEqual(["d"]);
    for (const { prompt } of sent(panel, { phase: "bench" })) expect(prompt.match(/\(drift/g)).toHaveLength(1);
  });

  test("a member that changes sides while claiming to stand firm is still caught", async () => {
    const turncoat = mockModel("c", ({ phase }) =>
      phase === "debate" ? { position: "P", stability: 5 } : { answer: "R", sides: { own: 2 } },
    );
    const verdict = await tribunal({ depth: "exhaustive" })
      .members(...holding(["P", "P"]), turncoat)
      .run(question);
    expect(codes(verdict)).toContain("drift");
  });

  test("drift is caught at an early checkpoint, whose guidance reaches a round that goes on from there", async () => {
    const members = holding(split, { c: { driftsInRound: 2 } });
    const panel = judges(6, { reasons: "Ask why the holdout gave way." });
    const verdict = await nuclear()
      .members(...members)
      .bench(panel)
      .run(question);
    expect(verdict.phases.debate.checkpoint).toMatchObject({ round: 2, real: false });
    const next = sent(members, { phase: "debate", round: 3 });
    expect(next.map(({ exhibits }) => exhibits[0]?.text.split("\n")[0])).toEqual(["Postgres", "Postgres", "Postgres"]);
    for (const { prompt } of next) expect(prompt).toContain("Ask why the holdout gave way.");
    expect(sent(members, { phase: "opinions" })).toHaveLength(3);
    expect(sent(panel, { step: "checkpoint" })).toHaveLength(6);
    expect(verdict.dissent).toEqual([{ seat: "c", position: "Redis" }]);
  });

  test.each([
    [{ allRounds: true }, 4, 7],
    [{}, 1, 1],
    [{ rounds: 2, allRounds: true }, 2, 2],
  ])(
    "with %j the checkpoint is held once, after round %i of %i, by the judges that rule",
    async (options, round, rounds) => {
      const pools = { justices: judges(2), appellate: judges(5), magistrates: judges(5) };
      const { phases } = await nuclear(options)
        .members(...holding(["P", "P"]))
        .bench(pools)
        .run(question);
      expect([phases.debate.checkpoint?.round, phases.debate.rounds.length]).toEqual([round, rounds]);
      expect(phases.debate.checkpoint?.findings.map(({ seat }) => seat)).toEqual(
        phases.bench.drawn.map(({ seat }) => seat),
      );
    },
  );
});

describe("a sealed submission", () => {
  test("is journalled first, challenged and judged blind, and can win", async () => {
    const panel = judges(3, { prefers: "SQS" });
    const members = holding(["Postgres", "Postgres"]);
    const run = tribunal({ depth: "thorough" })
      .members(...members)
      .bench(panel)
      .start({ question, sealed: "SQS" });
    const verdict = await run.result;
    expect(run.record?.entries[0]).toMatchObject({ task: { sealed: "SQS" } });
    expect(verdict).toMatchObject({ answer: "SQS", output: { winners: ["sealed"] }, confidence: { value: 0 } });
    expect(codes(verdict)).toContain("overruled");
    expect(
      verdict.phases.debate.challenges.filter(({ to }) => to === "sealed").map(({ response }) => response),
    ).toEqual([null, null]);
    for (const { prompt } of sent(panel))
      expect(prompt).toMatch(/Panelist [A-C] was entered in writing and cannot reply/);
    for (const { prompt } of sent([...members, ...panel])) expect(prompt).not.toMatch(/sealed/i);
  });

  test("counts toward no quorum and no bloc", async () => {
    const task = { question, sealed: "P" };
    const lost = thorough()
      .members(...holding(["P", "P"], { b: { fails: true } }))
      .run(task);
    await expect(lost).rejects.toMatchObject({ code: "no-quorum" });
    expect(
      (
        await thorough()
          .members(...holding(["P"]))
          .run(task)
      ).consensus,
    ).toBeNull();
    const agreed = await tribunal({ depth: "balanced" })
      .members(...holding(["P", "P"]))
      .run(task);
    expect([agreed.consensus?.blocs, agreed.confidence.value]).toEqual([[["a", "b"]], 1]);
  });
});

describe("the ruling and fresh eyes", () => {
  const exhaustive = (eyes, chair = mockJudge("chair")) =>
    tribunal({ depth: "exhaustive" })
      .members(...holding(split))
      .chair(chair)
      .bench({ judges: judges(4), freshEyes: eyes });
  const reviser = () => mockModel("w", ({ step }) => ({ answer: step === "revise" ? "Postgres, mended" : "Postgres" }));

  test("quick merges two answers in three calls, and shows where they differ", async () => {
    const chair = mockModel("w", () => ({ differences: ["Durability"], sides: { A: 1, B: 2 } }));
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

describe("as a builder", () => {
  test("a phase of the user's reads the opinions, and the judges and the chair read what it enters", async () => {
    const riskCheck = definePhase("risks", { needs: [opinions] }, async (ctx) => {
      const exhibits = ctx.phases.opinions.map(({ seat, text }) => ctx.blind(seat, text));
      const { replies } = await ctx.gather(ctx.members, { instructions: "Name the worst risk.", exhibits });
      ctx.enter({ title: "Risks", text: "Vacuum stalls." });
      return replies.length;
    });
    const [e, f, g, h, i] = judges(5);
    const members = holding([...split, "Postgres"]);
    const run = tribunal({ depth: "thorough" })
      .members(...members)
      .bench({ justices: [e, f], appellate: [g, h], magistrates: [i] })
      .phase(riskCheck, { before: "bench" })
      .start({ question, sealed: "SQS" });
    const { phases, output } = await run.result;
    expectTypeOf(phases.risks).toEqualTypeOf<number>();
    expect([phases.risks, output.decision]).toEqual([4, "accept"]);
    const readers = [...sent([e, f, g, h, i]), ...sent(members, { phase: "ruling" })];
    expect(readers.map(({ prompt }) => prompt.includes("Vacuum stalls."))).toEqual([true, true, true, true]);
  });

  test("its phases follow plain opinions in a council of the user's", async () => {
    const own = council().phase(opinions()).phase(challenges()).phase(debate()).phase(bench()).phase(ruling());
    const verdict = await own
      .members(...holding(split, { c: { concedesInRound: 2 } }))
      .bench(judges(2))
      .run(question);
    expect(verdict).toMatchObject({ status: "complete", output: "Postgres", consensus: { type: "unanimous" } });
  });

  test("a typed output is compared in code, through the debate", async () => {
    const typed = thorough().output(z.object({ ship: z.boolean() }), { agreeOn: ({ ship }) => ship });
    const [yes, no] = [{ output: { ship: true } }, { output: { ship: false } }];
    const verdict = await typed
      .members(...holding(["Go", "Wait", "Hold"], { a: { ...yes, concedesInRound: 2 }, b: no, c: no }))
      .run(question);
    expect(verdict).toMatchObject({ output: { ship: false }, consensus: { type: "unanimous", initialScore: 2 / 3 } });
    expect(verdict.phases.outcome.decision).toBe("accept");
  });

  test("a cost cap is obeyed: refused up front, and never passed", async () => {
    const price = { input: 100, output: 100 };
    const members = holding(split, { a: { price }, b: { price }, c: { price } });
    const seated = thorough({ allRounds: true }).members(...members);
    const usd = seated.estimate(question).pricedUsd;
    await expect(seated.budget({ usd: usd / 2 }).run(question)).rejects.toMatchObject({ code: "budget" });
    expect(sent(members)).toEqual([]);
    expect((await seated.budget({ usd }).run(question)).usage.usd).toBeLessThanOrEqual(usd);
  });
});
