import { council, definePhase, opinions, peerReview, synthesis } from "enbanc";
import { mockMember, mockModel, replay } from "enbanc/mock";
import { expect, test } from "vitest";
import * as z from "zod";
import { looking, lookup } from "../testing/lookups.ts";
import { eventsOf, question, streamed } from "../testing/scenario.ts";

const small = (positions, options = {}) =>
  positions.map((position, at) => mockMember("abcde"[at], { position, small: true, ...options }));
const seated = (members) => council().members(...members);

test("where only small models could chair, the largest bloc's answer is delivered as it is", async () => {
  const run = seated(small(["Redis", "Postgres", "Postgres"])).start(question);
  const verdict = await run.result;
  expect(verdict).toMatchObject({
    status: "complete",
    answer: "Postgres",
    dissent: [{ seat: "a" }],
    usage: { calls: 6 },
    phases: { synthesis: { kept: true, adopts: verdict.author.seat, analysis: null } },
  });
  expect(["b", "c"]).toContain(verdict.author.model);
  expect(streamed(await eventsOf(run))).toBe("Postgres");
});

test("ratings decide between equal blocs, and the verdict says that there was no majority", async () => {
  const members = small(["Redis", "Kafka", "Postgres"], { rates: { Redis: "wrong", Kafka: "flawed" } });
  expect(await seated(members).run(question)).toMatchObject({
    answer: "Postgres",
    status: "contested",
    caveats: [{ code: "no-majority" }],
  });
});

test.each([1, 2, 3, 4])("a full tie goes to the member that was listed first, with the seed %i", async (seed) => {
  const { answer } = await seated(small(["Redis", "Kafka", "Postgres"])).run(question, { seed });
  expect(answer).toBe("Redis");
});

test("an answer with an invented quotation gives way to an ally's", async () => {
  const members = ["delivered on time", "lost in transit"].map((quote, at) =>
    looking("ab"[at], { small: true, cites: [{ quote }] }),
  );
  expect((await seated(members).tools({ getOrder: lookup() }).run(question)).author.seat).toBe("b");
});

test("a majority that its reviewers call wrong is contested", async () => {
  const members = small(["Redis", "Redis", "Postgres"], { rates: { Redis: "wrong" } });
  expect(await seated(members).run(question)).toMatchObject({ status: "contested", caveats: [{ code: "rejected" }] });
});

test("the typed output is that of the chosen answer, and never the sealed answer's lack of one", async () => {
  const members = [false, true, true].map((ship, at) =>
    mockMember("abc"[at], {
      position: ship ? "Ship" : "Wait",
      output: { ship },
      small: true,
      rates: { Ship: "flawed" },
    }),
  );
  const typed = seated(members).output(z.object({ ship: z.boolean() }));
  expect((await typed.run({ question, sealed: "Ship" })).output).toEqual({ ship: true });
});

test("a sealed answer can beat members that are each alone, but not two that agree", async () => {
  const answerOf = async (...positions) => {
    const members = small(positions, { rates: { Redis: "wrong", Kafka: "wrong" } });
    return (await seated(members).run({ question, sealed: "Postgres" })).answer;
  };
  expect([await answerOf("Redis", "Kafka"), await answerOf("Redis", "Redis")]).toEqual(["Postgres", "Redis"]);
});

test("the author of a kept answer is its seat and its model", async () => {
  const members = small(["Redis", "Kafka"]).map((model) => ({ model, id: `seat-${model.id}` }));
  expect((await seated(members).run(question)).author).toEqual({ seat: "seat-a", model: "a" });
});

const members = () => small(["Redis", "Postgres", "Postgres"]);
const notes = definePhase("notes", { needs: [opinions] }, async (ctx) => ctx.enter({ title: "Note", text: "Mind." }));

test.each([
  ["it is named", seated(members()).chair(members()[0])],
  [
    "it has instructions",
    seated(members())
      .phase(opinions())
      .phase(peerReview())
      .phase(synthesis({ instructions: "Merge." })),
  ],
  ["a phase entered material", seated(members()).phase(notes, { before: "synthesis" })],
  ["nobody has compared the answers", seated(members()).phase(opinions()).phase(synthesis())],
])("a small model chairs when %s", async (_, built) => {
  expect((await built.run(question)).author.seat).toBe("chair");
});

test("a larger member chairs, however its answer was ranked, and the count takes over if it gave none", async () => {
  const withLarge = (options) => seated([...members(), mockMember("large", { position: "Kafka", ...options })]);
  expect((await withLarge().run(question)).author).toEqual({ seat: "chair", model: "large" });
  expect((await withLarge({ fails: true }).run(question)).author.seat).toMatch(/^[bc]$/);
});

test("a run of small models replays", async () => {
  const run = seated(members()).start(question);
  const verdict = await run.result;
  expect(await replay(run.record)).toEqual(verdict);
});

/** Members that give these answers, and as readers give every answer the same conclusion. */
function copying(answers, pick, isSmall = true) {
  const script = (answer) => (request) => ({
    answer,
    finalAnswers: Object.fromEntries(request.exhibits.map(({ label }) => [label, pick])),
  });
  return seated(answers.map((answer, at) => mockModel("abc"[at], script(answer), { small: isSmall })));
}

test.each([
  [["It is oxygen.", "Oxygen, by far.", "It is argon."], "Oxygen"],
  [["So 1,800.", "That makes $1800.00.", "So 18000."], "1800"],
  [["From 10-25, so 25.", "It is 25.", "It is 2.5."], "25"],
  [["No, it is not.", "No.", "Yes, right now."], "No"],
  [["Use Postgres.", "PostgreSQL will do.", "Use Redis."], "PostgreSQL"],
  [["首都是北京。", "是北京", "首都是上海。"], "北京"],
])("a small reader cannot give an answer a conclusion that it lacks: %j", async (answers, pick) => {
  const { consensus, dissent } = await copying(answers, pick).run("Which, if not PostgreSQL?");
  expect([consensus.blocs, dissent.map(({ summary }) => summary)]).toEqual([[["a", "b"], ["c"]], [answers[2]]]);
});

test("a larger reader may put a conclusion in its own words", async () => {
  const { consensus } = await copying(["Go ahead.", "It is safe.", "Do it."], "Yes", false).run("Deploy?");
  expect(consensus.type).toBe("unanimous");
});

test("answers that every small reader misread are contested, not free of dissent", async () => {
  expect((await copying(["Neon.", "Xenon.", "Argon."], "Oxygen").run("Which?")).status).toBe("contested");
});

test("a small fallback does not chair for the larger member that it stood in for", async () => {
  const [fallback, ...others] = members();
  const down = { model: mockModel("down", undefined, { fails: true }), fallback };
  expect((await seated([down, ...others]).run(question)).author.seat).toMatch(/^[bc]$/);

  const large = mockMember("large", { position: "Kafka" });
  const favoured = { ...down, fallback: mockMember("a", { position: "Postgres", small: true }) };
  for (const seed of [1, 2, 3])
    expect((await seated([favoured, others[0], large]).run(question, { seed })).author.model).toBe("large");
});

test.each([
  ["opinions", "spare"],
  ["peerReview", "a"],
])("when a fallback stood in for %s, the author of the kept answer is %s", async (lost, model) => {
  const first = {
    model: mockMember("a", { position: "Redis", small: true, fails: ({ phase }) => phase === lost }),
    fallback: mockMember("spare", { position: "Redis", small: true }),
  };
  expect((await seated([first, members()[1]]).run(question)).author).toEqual({ seat: "a", model });
});

test.each([
  [true, "majority"],
  [false, "unanimous"],
])("a fallback's reading is checked by its own size (small: %s)", async (isSmall, type) => {
  const { plan } = copying(["It is oxygen.", "Oxygen, by far.", "It is argon."], "Oxygen", isSmall);
  const seats = plan.members.map(({ id, model }) => ({
    model: mockModel(`down-${id}`, undefined, { fails: true, small: !isSmall }),
    fallback: model,
  }));
  expect((await seated(seats).run("Which?")).consensus.type).toBe(type);
});

test("a larger member is asked before a small one whose conclusion the chair's answer shares", async () => {
  const large = mockMember("large", { position: "Kafka" });
  const chair = mockModel("writer", () => ({ answer: "Use a table in the database.", adopts: null }));
  const { seats } = await seated([...members(), large])
    .chair(chair)
    .run(question);
  expect(seats.find(({ id }) => id === "reader").model).toBe("large");
});
