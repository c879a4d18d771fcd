import { council } from "enbanc";
import { mockModel, testClock } from "enbanc/mock";
import { expect, test } from "vitest";

test("five members with generous caps all run at once under a $1 budget", async () => {
  const clock = testClock();
  const members = [..."abcde"].map((id) => mockModel(id, { price: { input: 3, output: 15 }, delay: 1000 }));
  const verdict = await council()
    .members(...members)
    .budget({ usd: 1 })
    .run("Postgres or Redis?", { clock });
  expect(verdict.status).toBe("complete");
  expect(members[4].calls[0].maxOutputTokens).toBeGreaterThan(10_000);
  expect(clock.now()).toBe(3000);
});
