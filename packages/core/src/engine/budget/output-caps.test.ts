import { council, memoryStore, SetupError } from "enbanc";
import { mockMember, mockModel, testClock } from "enbanc/mock";
import { expect, test } from "vitest";
import { failureOf, question } from "../../testing/scenario.ts";

// A mock with a price keeps to its cap, at four characters a token.
const price = { input: 3, output: 15 };
const writers = (tokens, options) =>
  [..."ab"].map((id) => mockMember(id, { position: "word".repeat(tokens), price, ...options }));
const capsOf = ({ calls }) =>
  calls.filter(({ purpose }) => purpose === "opinion").map(({ maxOutputTokens }) => maxOutputTokens);

test("a 9,000-token answer arrives whole, and is bought once from each member", async () => {
  const members = writers(9000);
  const verdict = await council()
    .members(...members)
    .run("Translate this.");
  expect([verdict.status, verdict.answer.length]).toEqual(["complete", 36_000]);
  expect(members.map(capsOf)).toEqual([[16_000], [16_000]]);
});

test("a chair may write 9,000 tokens too", async () => {
  const chair = mockModel("chair", "more".repeat(9000), { price });
  const verdict = await council()
    .members(...writers(9000))
    .chair(chair)
    .run("Translate this.");
  expect([verdict.answer, chair.calls.length]).toEqual(["more".repeat(9000), 1]);
});

test("a cut reply is asked again with all that the model allows", async () => {
  const members = writers(20_000, { limits: { outputTokens: 32_000 } });
  const verdict = await council()
    .members(...members)
    .run(question);
  expect([verdict.answer.length, capsOf(members[0])]).toEqual([80_000, [16_000, 32_000]]);
});

test("maxOutputTokens raises the first cap, and lowers every cap", async () => {
  const roomy = writers(20_000);
  await council()
    .members(...roomy)
    .maxOutputTokens(32_000)
    .run(question);
  expect(capsOf(roomy[0])).toEqual([32_000]);

  const tight = writers(10);
  await council()
    .members(...tight)
    .maxOutputTokens(500)
    .run(question);
  expect(new Set(tight[0].calls.map(({ maxOutputTokens }) => maxOutputTokens))).toEqual(new Set([500]));
  expect(() => council().maxOutputTokens(0.5)).toThrow(SetupError);
});

test.each([
  ["the caller's", (seated) => seated.maxOutputTokens(1000), {}, "Raise maxOutputTokens"],
  ["the model's", (seated) => seated, { limits: { outputTokens: 1000 } }, "The model allows no more"],
])("a reply cut at %s cap is never bought again at that cap, even on resume", async (_, cap, options, cure) => {
  const members = writers(2000, options);
  const stored = council()
    .members(...members)
    .store(memoryStore());
  const error = await failureOf(cap(stored).run(question, { id: "long" }));
  expect([error.code, error.message]).toEqual(["no-quorum", expect.stringContaining(cure)]);
  expect((await failureOf(cap(stored).resume("long"))).code).toBe("no-quorum");
  expect(capsOf(members[0])).toEqual([1000]);
});

test("a resume under the higher cap that the error asks for gets the whole answer", async () => {
  const members = writers(2000);
  const stored = council()
    .members(...members)
    .store(memoryStore());
  await failureOf(stored.maxOutputTokens(1000).run(question, { id: "long" }));
  const verdict = await stored.maxOutputTokens(4000).resume("long");
  expect([verdict.answer.length, capsOf(members[0])]).toEqual([8000, [1000, 4000]]);
});

test("five members with generous caps all run at once under a $1 budget", async () => {
  const clock = testClock();
  const members = [..."abcde"].map((id) => mockModel(id, { price, delay: 1000 }));
  const verdict = await council()
    .members(...members)
    .budget({ usd: 1 })
    .run(question, { clock });
  expect([verdict.status, clock.now()]).toEqual(["complete", 3000]);
  expect(capsOf(members[4])[0]).toBeGreaterThan(10_000);
});
