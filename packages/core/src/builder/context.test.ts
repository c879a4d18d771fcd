import { council, definePhase, memoryStore, opinions, peerReview, promptText, SetupError, synthesis } from "enbanc";
import { mockMember, testClock } from "enbanc/mock";
import { expect, test, vi } from "vitest";
import { failureOf, holding, question } from "../testing/scenario.ts";

const policy = { name: "policy", text: "Refunds need a receipt." };
const timesShown = (models) =>
  new Set(models.flatMap(({ calls }) => calls.map((call) => promptText(call).split(policy.text).length - 1)));

test("context is retrieved once, journalled, and shown once in every call", async () => {
  const [members, chair] = [holding(["Yes", "Yes", "No"]), mockMember("head")];
  const retrieve = vi.fn(async () => [policy]);
  const run = council()
    .members(...members)
    .chair(chair)
    .context(retrieve)
    .start(question, { meta: { tenant: 7 } });
  await run.result;
  expect(retrieve.mock.calls).toMatchObject([[{ task: { question }, meta: { tenant: 7 }, signal: {} }]]);
  expect(run.record.run.task.context).toEqual([policy]);
  expect(chair.calls).toHaveLength(1);
  expect(timesShown([...members, chair])).toEqual(new Set([1]));
});

test("a resumed or stored run keeps its context, and does not retrieve it again", async () => {
  let isDown = true;
  const member = mockMember("a", { fails: () => isDown });
  const retrieve = vi.fn(() => [isDown ? policy : { name: "policy", text: "Changed." }]);
  const panel = council().members(member).context(retrieve).store(memoryStore());
  await failureOf(panel.run(question, { id: "run" }));
  await failureOf(panel.resume("run"));
  isDown = false;
  const verdict = await panel.run(question, { id: "run" });
  expect(await panel.run(question, { id: "run" })).toEqual(verdict);
  expect(retrieve).toHaveBeenCalledOnce();
  expect(timesShown([member])).toEqual(new Set([1]));
});

test("context that fails, hangs or is no list ends the run before any call, and the id stays free", async () => {
  const member = mockMember("a");
  const panel = council().members(member).store(memoryStore());
  const clock = testClock();
  const start = (retrieve, budget) => panel.context(retrieve).start(question, { id: "run", clock, budget });
  const signals = [];
  const hang = ({ signal }) => new Promise(() => signals.push(signal));

  const thrown = await failureOf(start(() => Promise.reject(new Error("The index is down."))).result);
  expect([thrown.code, thrown.message]).toEqual(["phase-failed", expect.stringContaining("The index is down.")]);
  await expect(start(() => "A policy.").result).rejects.toThrow(SetupError);
  await expect(start(() => ["A policy."]).result).rejects.toThrow(SetupError);
  expect((await failureOf(start(hang, { seconds: 5 }).result)).code).toBe("budget");
  const aborted = start(hang);
  clock.after(1000, () => aborted.abort());
  expect((await failureOf(aborted.result)).code).toBe("aborted");

  expect([signals.map(({ aborted }) => aborted), member.calls, clock.pending]).toEqual([[true, true], [], 0]);
  expect((await start(() => []).result).status).toBe("complete");
});

test("what a phase enters before the opinions is shown once in every call", async () => {
  const members = holding(["Yes", "Yes", "No"]);
  await council()
    .members(...members)
    .phase(definePhase("brief", {}, (ctx) => ctx.enter({ title: "Policy", text: policy.text })))
    .phase(opinions())
    .phase(peerReview())
    .phase(synthesis())
    .run(question);
  expect(members.flatMap(({ calls }) => calls)).toHaveLength(7);
  expect(timesShown(members)).toEqual(new Set([1]));
});
