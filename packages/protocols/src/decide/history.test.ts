import { calibrateFromHistory, council, decide, memoryStore, recordAnswer } from "enbanc";
import { mockModel } from "enbanc/mock";
import { expect, it } from "vitest";
import { z } from "zod";

async function history() {
  const store = memoryStore();
  const members = [mockModel("a", () => ({ answer: "yes" })), mockModel("b", () => ({ answer: "no" }))];
  for (const id of ["1", "2", "3"])
    await decide(z.enum(["yes", "no"]))
      .members(...members)
      .store(store)
      .run(`Is ${id} odd?`, { id });
  await council().members(mockModel("a"), mockModel("b")).store(store).run("Why?", { id: "prose" });
  return store;
}

it("calibrates on the runs whose answer was recorded, taking the latest note", async () => {
  const store = await history();
  await recordAnswer(store, "1", "no");
  await recordAnswer(store, "1", "YES");
  await recordAnswer(store, "3", "yes");
  expect(await calibrateFromHistory(store)).toMatchObject({
    cases: 2,
    members: [
      { id: "a", right: 2 },
      { id: "b", right: 0 },
    ],
  });
  expect((await calibrateFromHistory(store, { where: ({ run }) => run.id === "3" })).cases).toBe(1);
});

it("refuses what cannot be a label, and a history with none", async () => {
  const store = await history();
  await expect(recordAnswer(store, "1", "maybe")).rejects.toThrow(/choices were yes, no/);
  await expect(recordAnswer(store, "prose", "yes")).rejects.toThrow(/not a finished decision/);
  await expect(recordAnswer(store, "9", "yes")).rejects.toThrow(/no run "9"/);
  await expect(calibrateFromHistory(store)).rejects.toThrow(/nothing to calibrate/);
});

it("names a damaged run, and can go on without it", async () => {
  const store = await history();
  await recordAnswer(store, "1", "yes");
  await store.append("torn", ["nonsense"]);
  await expect(calibrateFromHistory(store)).rejects.toThrow(/"torn" cannot be read/);
  expect((await calibrateFromHistory(store, { onUnreadable: () => {} })).cases).toBe(1);
});
