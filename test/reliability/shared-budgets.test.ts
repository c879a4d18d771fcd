import { sharedBudget } from "enbanc";
import { testClock } from "enbanc/mock";
import { expect, test } from "vitest";
import { billed, Hosts } from "./testing/hosts.ts";
import { drawPanel, presetNames } from "./testing/panels.ts";
import { Dice, publish, scaled } from "./testing/scale.ts";
import { meddle, outcomeOf } from "./testing/trial.ts";

test("ten runs at once, under faults, keep within a shared budget and give back what they held", {
  timeout: 600_000,
}, async () => {
  const figures = { crowds: scaled(3, 200), endings: {}, mostBilled: 0 };
  for (let seed = 0; seed < figures.crowds; seed++) {
    const dice = new Dice(seed);
    const hosts = new Hosts(dice, 0.3);
    const clock = testClock();
    const panels = presetNames.map((preset) => drawPanel(preset, dice, (mock) => hosts.serve(mock)));
    const estimates = panels.map(({ council, task }) => council.estimate(task).pricedUsd);
    const shared = sharedBudget({ usd: estimates.reduce((sum, usd) => sum + usd) * [0.3, 0.6, 1][seed % 3] });
    const results = panels.map(async ({ council, task }, at) => {
      await new Promise((resolve) => clock.after(dice.between(0, 6) * 500, resolve));
      const usd = dice.chance(0.3) ? estimates[at] * 1.2 : undefined;
      const run = council.start(task, { seed, clock, budget: { shared, usd } });
      const stopMeddling = meddle(run, dice, clock);
      return run.result.catch((error) => error).finally(stopMeddling);
    });
    const endings = await outcomeOf(Promise.all(results), clock);

    const reportedUsd = endings.reduce((sum, { usage }) => sum + usage.pricedUsd - usage.assumedUsd, 0);
    expect(reportedUsd).toBeLessThanOrEqual(billed(hosts.log) + 1e-9);
    expect(shared.spent).toBeLessThanOrEqual(shared.usd + 1e-9);
    expect(endings.reduce((sum, { usage }) => sum + usage.pricedUsd, 0)).toBeCloseTo(shared.spent, 9);
    expect(shared.keptBack).toBeCloseTo(0, 9);
    expect(clock.pending).toBe(0);
    for (const { status, code = status } of endings) figures.endings[code] = (figures.endings[code] ?? 0) + 1;
    figures.mostBilled = Math.max(figures.mostBilled, billed(hosts.log) / shared.usd);
  }
  publish("Shared budgets", figures);
  expect(figures.endings).toMatchObject({ budget: expect.any(Number), degraded: expect.any(Number) });
  expect(figures.endings["phase-failed"]).toBeUndefined();
});
