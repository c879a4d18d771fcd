import { council, DeliberationError } from "enbanc";
import { mockModel } from "enbanc/mock";
import { expect, test } from "vitest";
import { running, standIn } from "../../packages/provider-agent-cli/src/testing/stand-in-agent.ts";
import { call } from "../providers/testing/call.ts";
import { loopback } from "../providers/testing/loopback.ts";
import { subjects } from "../providers/testing/subjects.ts";
import { Dice, publish, scaled } from "./testing/scale.ts";

const patiently = { timeout: 10_000 };

/** Runs a council, which half the time is aborted just after one of its first calls starts. */
async function endingOf(seated, dice, withinMs) {
  const run = seated.start("Which queue?");
  let left = dice.chance(0.5) ? dice.between(1, 4) : Infinity;
  run.on("call-start", () => --left || setTimeout(() => run.abort(), dice.between(0, withinMs)));
  const ending = await run.result.catch((error) => (DeliberationError.is(error) ? error : Promise.reject(error)));
  expect(ending.code).not.toBe("phase-failed");
  return ending.status ?? ending.code;
}

test("runs through the vendors' SDKs leave no request open", async () => {
  const dice = new Dice(3);
  const faults = [
    { deltas: ["The safest dose is"], finish: null, connection: "hang" },
    { deltas: ["The safest dose is"], finish: null, connection: "reset" },
    { deltas: ["The safest dose is"], finish: null },
    { deltas: ["Postgres."], connection: "hang" },
    { deltas: [], error: { status: 500, message: "Overloaded." }, connection: "hang" },
    { deltas: ["Post"], finish: "length" },
    { status: 500, body: "{", connection: "hang" },
    { status: 429, headers: { "retry-after": "0" }, body: {} },
    { status: 401, body: {} },
    new Promise(() => {}),
  ];
  const open = new Set();
  const { url, requests } = await loopback((request) => {
    open.add(request);
    request.closed.then(() => open.delete(request));
    return dice.chance(0.3) ? dice.pick(faults) : "Postgres.";
  });
  const seated = council()
    .members(...subjects.map((subject) => subject.model(url)))
    .timeout(2);
  // Loads the SDKs, which can take longer than the timeout.
  await Promise.all(subjects.map(async (subject) => call(subject.model((await loopback("Yes")).url))));
  const endings = {};
  for (let left = scaled(2, 20); left > 0; left--) {
    for (const ending of await Promise.all(Array.from({ length: 10 }, () => endingOf(seated, dice, 300))))
      endings[ending] = (endings[ending] ?? 0) + 1;
    await expect.poll(() => open.size, patiently).toBe(0);
  }
  publish("Sockets", { requests: requests.length, endings });
  expect(requests.length).toBeGreaterThan(40);
});

test("runs with agent programs leave no process", async () => {
  const dice = new Dice(4);
  const figures = { runs: scaled(3, 20), processes: 0 };
  for (let left = figures.runs; left > 0; left--) {
    const scripts = [{ manner: "hang" }, dice.pick([{ manner: "leave a child" }, { exitCode: 1 }, { manner: "wait" }])];
    const agents = scripts.map((script) => standIn(dice.pick(["claude", "gemini", "kimi"]), script));
    const members = [mockModel("a"), ...agents.map(({ model }) => model)];
    await endingOf(
      council()
        .members(...members)
        .quorum(1)
        .timeout(2),
      dice,
      2000,
    );
    const pids = () => agents.flatMap(({ received }) => received().flatMap(({ pids }) => pids));
    await expect.poll(() => running(pids()), patiently).toEqual([]);
    figures.processes += pids().length;
  }
  publish("Agents", figures);
  expect(figures.processes).toBeGreaterThan(0);
});
