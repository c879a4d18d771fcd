import { tribunal } from "enbanc";
import { mockModel, testClock } from "enbanc/mock";
import { describe, expect, test } from "vitest";
import { codes, holding, judges, question, sent, split } from "../testing/scenario.ts";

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
      phase === "debate" ? { position: "P", stability: 5 } : { answer: "R", finalAnswers: { own: "Other" } },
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
    const next = sent(members, { step: "turn", round: 3 });
    expect(next.map(({ exhibits }) => exhibits[0]?.text.split("\n")[0])).toEqual(["Postgres", "Postgres", "Postgres"]);
    for (const { prompt } of next) expect(prompt).toContain("Ask why the holdout gave way.");
    expect(sent(members, { phase: "opinions" })).toHaveLength(3);
    expect(sent(panel, { step: "checkpoint" })).toHaveLength(6);
    expect(verdict.dissent).toEqual([
      { seat: "c", summary: "Redis", position: expect.stringMatching(/^Redis\n\nWhy it changed/) },
    ]);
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
