import { mockModel, testClock } from "enbanc/mock";
import { describe, expect, test } from "vitest";
import { holding, question, sent, split, thorough } from "../testing/scenario.ts";

describe("the debate", () => {
  test("stops once the agreement target is met and no challenge is open, and the dissenter keeps its own words", async () => {
    const verdict = await thorough()
      .members(...holding([...split, "Postgres"], { c: { concedesInRound: 3 } }))
      .run(question);
    // The second round only answers the counter that was raised in the first.
    expect(verdict.phases.debate).toMatchObject({ ending: "agreement", rounds: [{ round: 1 }, { round: 2 }] });
    expect(verdict.phases.debate.challenges.filter(({ response }) => !response)).toEqual([]);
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

  test("keeps each camp together when two camps swap positions, in whatever words", async () => {
    const swapper = (id, first) =>
      mockModel(id, ({ phase, exhibits }) => {
        const each = (read) =>
          Object.fromEntries(exhibits.filter(({ label }) => label).map(({ label, text }) => [label, read(text[0])]));
        if (phase !== "debate") return { answer: first, finalAnswers: each((held) => held) };
        const stances = each((held) => (held === first ? "disagree" : "agree"));
        return { position: `The other one, says ${id}.`, stability: 1, stances };
      });
    const { phases } = await thorough({ rounds: 1 })
      .members(swapper("a", "P"), swapper("b", "P"), swapper("c", "R"), swapper("d", "R"))
      .run(question);
    expect(phases.debate.blocs.map(String)).toEqual(["a,b", "c,d"]);
  });

  test("counts members that go back to one position in the same round as one bloc", async () => {
    const drifts = { driftsInRound: 1 };
    const { phases } = await thorough({ rounds: 2, depths: { thorough: { checkpoint: 1 } } })
      .members(...holding(["P", "P", "P", "R", "R"], { d: drifts, e: drifts }))
      .run(question);
    expect(phases.debate.rounds.map(({ blocs }) => blocs.map(String))).toEqual([["a,b,c,d,e"], ["a,b,c", "d,e"]]);
  });

  test("takes a member's word that it has come round, though its rival still disagrees with what it held", async () => {
    const convert = mockModel("b", ({ phase }) =>
      phase === "debate" ? { outcome: "concede", stability: 4 } : { answer: "R" },
    );
    const verdict = await thorough({ rounds: 1 })
      .members(...holding(["P"]), convert)
      .run(question);
    expect(verdict).toMatchObject({ consensus: { type: "unanimous", initialScore: 0.5 }, dissent: [] });
  });

  test("quotes the reason of a member that comes round without restating its position", async () => {
    const turn = { evidence: "Salting.", reason: "P is safer." };
    const convert = mockModel("b", ({ phase }) => (phase === "debate" ? turn : { answer: "R" }));
    const { phases } = await thorough({ rounds: 1 })
      .members(...holding(["P"]), convert)
      .run(question);
    expect(phases.debate.rounds[0]?.turns[1]).toMatchObject({ moved: true, position: "P is safer." });
  });

  test("sees no move when allies that readers had kept apart find that they agree", async () => {
    const ally = (id) =>
      mockModel(id, ({ phase }) => (phase === "debate" ? { outcome: "concede" } : { finalAnswers: { own: id } }));
    const { phases, consensus } = await thorough({ rounds: 1 }).members(ally("a"), ally("b")).run(question);
    expect(consensus).toMatchObject({ type: "unanimous", initialScore: 0.5 });
    expect(phases.debate.rounds[0]?.turns.map(({ moved }) => moved)).toEqual([false, false]);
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
    for (const { seat, round, exhibits } of sent(members, { step: "turn" })) {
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
    expect(verdict.dissent).toEqual([{ seat: "h", summary: "Redis", position: "Redis" }]);
    expect(Math.max(...sent(members, { phase: "challenges" }).map(({ exhibits }) => exhibits.length))).toBe(4);
  });

  test.each([
    ["改用数据库队列。", "改用数据库队列。"],
    ["None.", "P is safer."],
    ["Concede", "P is safer."],
  ])("reads the new position %j as %j", async (position, held) => {
    const mover = mockModel("b", ({ phase }) =>
      phase === "debate" ? { position, stability: 3, reason: "P is safer." } : { answer: "R" },
    );
    const { phases } = await thorough({ rounds: 1 })
      .members(...holding(["P"]), mover)
      .run(question);
    expect(phases.debate.positions[1]?.position).toBe(held);
  });
});
