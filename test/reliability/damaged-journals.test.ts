import { council, formatJournal, memoryStore, parseJournal, SetupError } from "enbanc";
import { mockModel, testClock } from "enbanc/mock";
import { reportFiles } from "enbanc/reporters";
import { expect, test } from "vitest";
import { drawPanel, presetNames } from "./testing/panels.ts";
import { Dice, publish, scaled } from "./testing/scale.ts";

const oddities = [null, 0, -1, 1e300, "", "§0", "§99", "§x", true, [], {}, [null], undefined];

/** Changes or removes one value, at any depth. */
function mutated(value, dice) {
  const keys = typeof value === "object" && value ? Object.keys(value) : [];
  if (keys.length === 0 || dice.chance(0.15)) return dice.pick(oddities);
  const key = dice.pick(keys);
  return Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: mutated(value[key], dice) });
}

function spliced(line, dice, length, text) {
  const at = dice.between(0, line.length - 1);
  return line.slice(0, at) + text + line.slice(at + length);
}

const damages = [
  (lines, at, dice) => lines.with(at, JSON.stringify(mutated(JSON.parse(lines[at]), dice)) ?? ""),
  (lines, at, dice) => lines.with(at, spliced(lines[at], dice, 1, String.fromCharCode(dice.between(0, 255)))),
  (lines, at, dice) => lines.with(at, spliced(lines[at], dice, dice.between(1, 300), "")),
  (lines, at, dice) => lines.with(at, spliced(lines[at], dice, 512, "\0".repeat(512))),
  (lines, at, dice) => lines.with(at, spliced(lines[at], dice, Infinity, "")).slice(0, at + 1),
  (lines, at) => lines.toSpliced(at, 1),
  (lines, at, dice) => lines.toSpliced(at, 0, dice.pick(lines)),
  (lines, at) => lines.slice(0, at + 1),
];

const named = (error) => (error instanceof SetupError ? undefined : Promise.reject(error));

test.each(presetNames)(
  "%s: a damaged journal is refused by name, or is a true beginning that can be reported on and resumed",
  { timeout: 600_000 },
  async (preset) => {
    const dice = new Dice(presetNames.indexOf(preset));
    const panel = drawPanel(preset, dice, (mock) => mock);
    const run = panel.council.start(panel.task, { id: "run", seed: 1, clock: testClock() });
    const { answer } = await run.result;
    const whole = formatJournal(run.record);
    const lines = whole.trimEnd().split("\n");
    const figures = { refused: 0, opened: 0 };

    for (let left = scaled(16, 2000); left > 0; left--) {
      const damaged = damages[left % damages.length](lines, dice.between(0, lines.length - 1), dice).join("\n");
      const record = await Promise.resolve(damaged).then(parseJournal).catch(named);
      figures[record ? "opened" : "refused"] += 1;
      if (!record) continue;
      expect(whole.startsWith(formatJournal(record))).toBe(true);
      reportFiles(record);
      const store = memoryStore();
      await store.append("run", damaged.split("\n"));
      const verdict = await panel.council.store(store).resume("run", { clock: testClock() }).catch(named);
      if (verdict) expect(parseJournal(await store.read("run")).verdict.answer).toBe(answer);
    }
    publish(`Damaged journals, ${preset}`, figures);
    expect(Math.min(figures.refused, figures.opened)).toBeGreaterThan(0);
  },
);

test("a journal that was edited on purpose opens once its first checksum is removed", async () => {
  const run = council().members(mockModel("a")).start("Is hunter2 a good password?");
  await run.result;
  const edited = formatJournal(run.record).replaceAll("hunter2", "…");
  expect(() => parseJournal(edited)).toThrow("Line 1 of the journal is damaged: it has been changed");
  expect(parseJournal(edited.replace(/,"sum":"\w+"/, "")).verdict.question).toBe("Is … a good password?");
});
