import { council, formatJournal, parseJournal } from "@enbanc/core";
import { mockModel } from "@enbanc/provider-mock";
import { Progress, printable, progressLines, reflowed, wording } from "@enbanc/reporters";
import { expect, test } from "vitest";
import { widthOf } from "./layout.ts";

const screen = { columns: 80, rows: 24, colour: false };

function progressOf(seats) {
  const progress = new Progress();
  const path = (seat, phase) => ({ key: `${phase}/${seat}`, phase, round: 0, seat, step: "ask", model: seat });
  progress.update({ type: "run-start", at: 0, seats: seats.map((id) => ({ id, pool: "member", model: { id } })) });
  return {
    progress,
    start: (seat, phase, at) => progress.update({ type: "call-start", ...path(seat, phase), at }),
    end: (seat, phase, fields) => progress.update({ type: "call-end", ...path(seat, phase), ms: 2000, ...fields }),
  };
}

test("each seat has a row with its phase, time and running cost", () => {
  const { progress, start, end } = progressOf(["a", "b", "c"]);
  end("a", "opinions", { usd: 0.25 });
  end("b", "opinions", { usd: null, cause: { kind: "auth" } });
  start("a", "peerReview", 2000);
  expect(progress.frame(3000, screen).map((line) => line.replace(/ +/g, " ").trim())).toEqual([
    "⠋ a peer review 3.0 s $0.25",
    "✗ b opinions: auth 2.0 s unknown",
    "· c waiting",
    "3.0 s · 2 calls · cost $0.25 + unknown",
  ]);
});

test("a call that was stopped is not ticked, unless it lost a race to its twin", () => {
  const { progress, end } = progressOf(["a", "b"]);
  for (const seat of ["a", "b"]) end(seat, "opinions", { usd: 0 });
  end("a", "opinions", { usd: 0, cause: { kind: "cancelled" } });
  end("b", "debate", { usd: 0, cause: { kind: "cancelled" } });
  expect(progress.frame(0, screen).join("\n")).toMatch(/^✓ a +opinions .*\n· b +debate: stopped/);
});

test("the answer streams below, and a reset takes it back", () => {
  const { progress } = progressOf(["a"]);
  for (const delta of ["Use \x1b[", "2JRedis"]) progress.update({ type: "answer", delta });
  expect(progress.frame(0, screen).at(-1)).toBe("Use Redis");
  progress.update({ type: "answer-reset" });
  expect(progress.frame(0, screen).join()).not.toContain("Redis");
});

test("a slow model's text is shown under its name while it writes", async () => {
  const [a, b] = ["a", "b"].map((id) => mockModel(id));
  const progress = new Progress();
  const shown: string[] = [];
  for await (const event of council()
    .members(Object.assign(a, { showsText: true }), b)
    .start("Postgres or Redis?")) {
    progress.update(event);
    if (event.type !== "call-text") continue;
    expect(event.seat).toBe("a");
    shown.push(progress.frame(0, screen).join("\n"));
  }
  expect(shown[0]).toMatch(/\na writes:\n\S/);
  expect(progress.frame(0, screen).join()).not.toContain("writes:");
});

test("a frame fits any window, and keeps the busy seats in view", () => {
  const { progress, start } = progressOf(Array.from({ length: 12 }, (_, at) => `${at}-模型-with-a-long-name`));
  start("11-模型-with-a-long-name", "opinions", 0);
  progress.update({ type: "answer", delta: `${"很长的回答 and words ".repeat(200)}END` });
  for (const columns of [12, 30, 56, 71, 200]) {
    for (const rows of [2, 3, 5, 8, 40]) {
      const frame = progress.frame(1000, { columns, rows, colour: false });
      expect(frame.length).toBeLessThan(rows);
      expect(Math.max(...frame.map(widthOf))).toBeLessThan(columns);
      if (rows >= 8) expect(frame.join("\n")).toMatch(/ 11.*END$/s);
    }
  }
});

test("printable text keeps lines, tabs and scripts, and nothing that a terminal obeys", () => {
  expect(printable("a\tb\r\nשלום 👩‍💻\x1b[31m\x1b]8;;//x\x1b\\\x07\b\x7f\x9b\u202e")).toBe("a\tb\nשלום 👩‍💻");
});

test("prose is wrapped at spaces, and code and long words are not", () => {
  const kept = "````\n```\nlet a = b + c;\n````\nat example.com/long/path";
  expect(reflowed(`one two three\n${kept}\none two three`, 8)).toBe(`one two\nthree\n${kept}\none two\nthree`);
});

test("a log announces a phase at its first call, and a call in flight is not said to have reported no usage", async () => {
  const price = { input: 1, output: 1 };
  const run = council()
    .members(...["a", "b", "c"].map((id) => ({ ...mockModel(id), price })))
    .start("Why?");
  const [lineFor, lines] = [progressLines(), []];
  for await (const event of run) lines.push(lineFor(event) ?? "");
  expect(lines.join("\n")).toMatch(/opinions: started.*opinions: \w replied.*peer review: started/s);
  expect(lines.filter((line) => line === "opinions: started")).toHaveLength(1);

  const { entries } = run.record;
  const early = formatJournal({
    entries: entries.slice(
      0,
      entries.findIndex(({ type }) => type === "attempt"),
    ),
  });
  expect(wording.costOfRun(parseJournal(early))).toMatch(/is an estimate, for calls that had not ended\)$/);
});

test("only the last lines of a long reply are shown, however tall the screen", () => {
  const progress = new Progress();
  progress.update({ type: "answer", delta: `${"日本語の文章です。".repeat(2000)}終` });
  const lines = progress.frame(0, { columns: 80, rows: 100, colour: false }).slice(2);
  expect(lines).toHaveLength(8);
  expect(lines.at(-1)).toMatch(/終$/);
});
