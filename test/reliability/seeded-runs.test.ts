import { expect, onTestFinished, test } from "vitest";
import { Dice, publish, scaled } from "./testing/scale.ts";
import { trial } from "./testing/trial.ts";

const runs = scaled(100, 10_000);

test(`${runs} seeded runs under faults each end honestly`, { timeout: scaled(60_000, 3_600_000) }, async () => {
  const { random } = Math;
  const wrong = [];
  const figures = { requests: 0, lookups: 0, faults: 0, first: {}, last: {} };
  const unhandled = (reason) => wrong.push(`An unhandled rejection: ${reason?.stack}`);
  process.on("unhandledRejection", unhandled);
  onTestFinished(() => {
    Math.random = random;
    process.off("unhandledRejection", unhandled);
  });

  for (let seed = 0; seed < runs; seed++) {
    // Backoff is jittered.
    Math.random = new Dice(-seed).next;
    const { endings, hosts, lookups, faults } = await trial(seed).catch((error) => ({
      endings: [],
      faults: [error.stack],
    }));
    wrong.push(...[...new Set(faults)].map((fault) => `Seed ${seed}: ${fault}`));
    figures.requests += hosts?.log.length;
    figures.lookups += lookups?.log.length;
    figures.faults += hosts?.log.filter(({ fault }) => fault).length;
    figures.first[endings[0]] = (figures.first[endings[0]] ?? 0) + 1;
    figures.last[endings.at(-1)] = (figures.last[endings.at(-1)] ?? 0) + 1;
  }

  publish("Seeded runs", figures);
  expect(wrong).toEqual([]);
  expect(figures.lookups).toBeGreaterThan(runs / 2);
  expect(Object.keys(figures.first)).toEqual(
    expect.arrayContaining(["complete", "degraded", "contested", "budget", "aborted"]),
  );
});
