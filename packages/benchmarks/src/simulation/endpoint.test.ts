import { testClock } from "enbanc/mock";
import { afterAll, expect, test } from "vitest";
import { providers, task } from "../speed/caching.ts";
import { agreedCouncil, councilOf, equalCouncil, runEnbanc, runPeer, tribunalOf } from "../speed/contenders.ts";
import { follow, originalCore, originalTribunal } from "../speed/schedules.ts";
import { Account } from "./account.ts";
import { fastClock, openEndpoint } from "./endpoint.ts";
import { healthy, instant } from "./world.ts";

const endpoint = await openEndpoint();
afterAll(endpoint.close);
const trial = { world: instant, clock: fastClock(1), endpoint };

test("both councils get replies of the same length", async () => {
  const output = (5 * 3000 + 5 * 1000 + 2500) / 4;
  expect((await runPeer(5, trial, 1)).bill).toMatchObject({ calls: 11, outputTokens: output });
  expect(
    (await runEnbanc(councilOf(2), { world: { ...healthy, sigma: 0 }, clock: testClock() }, 1)).bill.outputTokens,
  ).toBe(output - (3 * 4000) / 4);
});

const steady = { ...healthy, sigma: 0, speeds: healthy.speeds.slice(0, 1) };

test.each([
  ["equal outputs", equalCouncil, {}, 5, 5 * 3000],
  ["agreement by agreeOn", agreedCouncil, {}, 6, 5 * 3000 + 2500],
  ["a chair that keeps an answer", agreedCouncil, { keeps: true }, 6, 5 * 3000 + 300],
  ["two revisions", tribunalOf(), { revising: 2 }, 31, 7 * 3000 + 5 * 1500 + 15 * 2000 + 4 * 2500],
])("%s: every reply has its assumed length, and is usable at once", async (_, seating, change, calls, characters) => {
  const { bill } = await runEnbanc(seating, { world: { ...steady, ...change }, clock: testClock() }, 1);
  expect(bill).toMatchObject({ calls, repeats: 0, outputTokens: characters / 4 });
});

test("readers report the conclusions that the simulator gave the members, so some councils are split", async () => {
  const scores = new Set();
  for (const seed of [1, 2, 3, 4, 5]) {
    const clock = testClock();
    const account = new Account(instant, seed, clock);
    const verdict = await councilOf(5)((name) => account.model(name)).run("Why?", { seed, clock });
    expect(verdict.consensus.labels[0]).toMatch(/^Plan /);
    scores.add(verdict.consensus.score);
  }
  expect(scores.size).toBeGreaterThan(1);
});

test("a review is not taken for the opinion that its model is still writing, whose prompt is empty", async () => {
  const clock = testClock();
  const account = new Account(steady, 1, clock);
  const model = account.understood("m1", {
    generate: ({ prompt }) =>
      account.answer({ model: "m1", text: `Why? ${prompt}` }, new AbortController().signal, () => {}),
  });
  const ask = (purpose, prompt) => model.generate({ purpose, prompt, round: 0, exhibits: [] });
  const replies = await Promise.all([ask("opinion", ""), ask("reading", "Review these.")]);
  expect(replies.map(({ text }) => text.length)).toEqual([3000, 1000]);
});

test("the original's schedule has the calls that were measured on it", () => {
  expect([originalTribunal, originalCore].map((schedule) => follow(schedule, healthy, 1).bill.calls)).toEqual([56, 29]);
});

test.each(Object.keys(providers).filter((title) => !title.includes("Compatible")))(
  "%s reads the attachment from the cache in each later call of a seat, at any one effort",
  async (title) => {
    const seating = (model) => tribunalOf({ seats: 2, rounds: 1 })(model).effort("high");
    const { bill } = await runEnbanc(seating, { ...trial, provider: providers[title], task }, 1);
    expect(Math.round(bill.cacheReadTokens / 30_000)).toBeGreaterThanOrEqual(4);
  },
);

const cache = { settings: "", marked: 8000, automatic: false, minimumTokens: 1024, lifetimeMs: 300_000, premium: true };
const call = { model: "m1", text: "x".repeat(8000), cache };
const send = (account, change = {}, signal = new AbortController().signal) =>
  account.answer({ ...call, cache: { ...cache, ...change } }, signal, () => {});

test("the cache misses for parallel calls, other settings and a short prefix", async () => {
  const account = new Account(healthy, 1, testClock());
  const replies = await Promise.all([send(account), send(account)]);
  for (const change of [{}, { settings: "another schema" }, { marked: 4000 }])
    replies.push(await send(account, change));
  expect(replies.map(({ usage }) => [usage.cacheReadTokens, usage.cacheWriteTokens])).toEqual([
    [0, 2000],
    [0, 2000],
    [2000, 0],
    [0, 2000],
    [0, 0],
  ]);
});

test("a cancelled call pays for its input and what it had written", async () => {
  const clock = testClock();
  const account = new Account({ ...healthy, sigma: 0 }, 1, clock);
  const hangUp = new AbortController();
  clock.after(3000, () => hangUp.abort());
  await expect(send(account, {}, hangUp.signal)).rejects.toThrow();
  expect(account.bill).toMatchObject({ inputTokens: 2000, outputTokens: 2 * 160 });
});
