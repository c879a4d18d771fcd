import { appendFileSync, chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { spendingOf } from "@enbanc/core/internal";
import { parseJournal } from "enbanc";
import { execa, execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { bundled } from "./testing/child.ts";
import { Dice, publish, scaled } from "./testing/scale.ts";

const { folder, program } = bundled("stored-run.ts");

const wholeLines = (path) => (existsSync(path) ? readFileSync(path, "utf8").split("\n").slice(0, -1) : []);
const endingsIn = (stdout) => stdout.match(/^\{.*/gm)?.map((line) => JSON.parse(line)) ?? [];

function place(seed) {
  const root = mkdtempSync(join(folder, "run-"));
  const [dir, log] = [join(root, "runs"), join(root, "log")];
  const journal = join(dir, "run", "journal.jsonl");
  const args = [program, dir, log, String(seed)];
  const notes = () => wholeLines(log).map((line) => JSON.parse(line));
  return {
    root,
    dir,
    journal,
    args,
    notes,
    sent: () => notes().flatMap(({ sent }) => sent ?? []),
    /** Read without the product's reader. */
    journalled: () =>
      wholeLines(journal)
        .map((line) => JSON.parse(line))
        .flatMap(({ type, key, model, result, input }) => {
          if (type === "tool") return `lookup ${input.id}`;
          if (result?.calls) return `${key} ${model} ${result.calls[0].id}`;
          return type === "call" && result.text ? `${key} ${model}` : [];
        }),
    /** Runs the program, and kills it some milliseconds after so many notes. Undefined if it was killed in time. */
    async sit(afterNotes = Infinity, ms = 0) {
      const child = execa(process.execPath, args, { reject: false });
      let seen = 0;
      child.stdout.on("data", (dots) => {
        if (seen < afterNotes && seen + dots.length >= afterNotes) setTimeout(() => child.kill("SIGKILL"), ms);
        seen += dots.length;
      });
      const { stdout, stderr, signal } = await child;
      expect([stderr, signal === "SIGKILL" || endingsIn(stdout).length > 0]).toEqual(["", true]);
      return endingsIn(stdout)[0];
    },
  };
}

const kills = scaled(12, 200);
const isVerdict = expect.stringMatching(/^(complete|degraded|contested)$/);

test(`after ${kills} kills, no journalled call or lookup is repeated, and the budget holds`, async () => {
  const dice = new Dice(9);
  const figures = { kills: 0, runs: 0, requests: 0, lookups: 0, boughtTwice: 0, torn: 0, endings: {} };
  for (; figures.kills < kills; figures.runs++) {
    const run = place(figures.runs);
    let last = null;
    while (!last) {
      const before = run.notes();
      const journalled = run.journalled();
      const actedOn = before.flatMap(({ replied, phase }, at) => {
        const later = before.slice(at);
        const next = later.find(({ ended, cap }) => cap || ended === phase);
        return replied && next?.ended ? replied : [];
      });
      last = await run.sit(figures.kills < kills ? dice.between(1, 14) : Infinity, dice.between(0, 12));
      const sent = run.notes().flatMap(({ sent }, at) => (at < before.length ? [] : (sent ?? [])));
      expect(sent.filter((call) => journalled.includes(call) || actedOn.includes(call))).toEqual([]);
      if (last) break;
      figures.kills += 1;
      // A kill seldom lands inside a write, so some are given the torn line that one would leave.
      if (existsSync(run.journal) && dice.chance(0.3)) {
        appendFileSync(run.journal, '{"type":"call","key":"é');
        figures.torn += 1;
      }
    }

    const billed = run.notes().reduce((sum, { usd = 0 }) => sum + usd, 0);
    expect(last.ending, last.message).toMatch(/^(complete|degraded|contested|budget|no-quorum)$/);
    const { entries, usage } = parseJournal(readFileSync(run.journal, "utf8"));
    const { counted } = spendingOf(entries);
    expect(counted + 1e-9).toBeGreaterThanOrEqual(billed);
    expect(counted - 1e-9).toBeLessThanOrEqual(run.notes()[0].cap);
    expect(usage).toEqual(last.usage);
    figures.requests += run.sent().length;
    figures.lookups += run.sent().filter((call) => call.startsWith("lookup")).length;
    figures.boughtTwice += run.sent().length - new Set(run.sent()).size;
    figures.endings[last.ending] = (figures.endings[last.ending] ?? 0) + 1;
  }
  publish("Kills", figures);
  expect(Math.min(figures.boughtTwice, figures.lookups)).toBeGreaterThan(0);
});

test("of two processes that resume one run, no more than one works on it", async () => {
  const figures = { pairs: scaled(2, 20), refused: 0 };
  for (let pair = 0; pair < figures.pairs; pair++) {
    const run = place(1);
    await run.sit(6);
    const before = run.sent().length;
    for (const { ending, message } of await Promise.all([run.sit(), run.sit()])) {
      expect(ending === "store" ? message : ending).toMatch(/already in progress|^(complete|degraded|contested)$/);
      figures.refused += Number(ending === "store");
    }
    expect((await run.sit()).ending).toEqual(isVerdict);
    const sent = run.sent().slice(before);
    expect(sent).toEqual([...new Set(sent)]);
    expect(readdirSync(join(run.dir, ".locks"))).toEqual([]);
  }
  publish("Rival resumes", figures);
});

test("a folder that its user cannot write to is named before any call", async () => {
  const run = place(1);
  for (const path of [folder, run.root]) chmodSync(path, 0o755);
  mkdirSync(run.dir, { mode: 0o555 });
  const nobody = process.getuid() === 0 ? ["65534"] : [];
  const { stdout } = await execa(process.execPath, [...run.args, ...nobody]);
  expect(endingsIn(stdout)).toMatchObject([{ ending: "store", message: expect.stringContaining("permission was") }]);
  expect(run.sent()).toEqual([]);
});

describe.skipIf(execaSync("unshare", ["-rm", "true"], { reject: false }).failed)("on a disk of its own", () => {
  test.each([8, 16])("a run that fills %d KiB says so, as it does if read-only, and then resumes", async (size) => {
    const run = place(1);
    mkdirSync(run.dir);
    const script = `set -e
      mount -t tmpfs -o size=${size}k tmpfs "$3"; "$@"
      cp "$3/run/journal.jsonl" "$3.full"; cp "$4" "$4.full"
      mount -o remount,ro "$3"; "$@"
      mount -o remount,rw,size=1m "$3"; "$@"`;
    const { stdout } = await execa("unshare", ["-rm", "sh", "-c", script, "sh", process.execPath, ...run.args]);
    expect(endingsIn(stdout)).toMatchObject([
      { ending: "store", message: expect.stringContaining("the disk is full") },
      { ending: "store", message: expect.stringContaining("the disk is read-only") },
      { ending: isVerdict },
    ]);
    const kept = parseJournal(wholeLines(`${run.dir}.full`)).entries.filter(({ result }) => result?.text);
    const since = run.notes().slice(wholeLines(join(run.root, "log.full")).length);
    expect(kept.filter(({ key, model }) => since.some(({ sent }) => sent === `${key} ${model}`))).toEqual([]);
  });
});
