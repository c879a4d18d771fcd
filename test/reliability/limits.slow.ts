import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { bundled } from "./testing/child.ts";
import { frames, pieces } from "./testing/hostile-texts.ts";
import { publish, scaled } from "./testing/scale.ts";

const { program } = bundled("at-the-limits.ts");
const worst = {};
afterAll(() => publish("Limits", worst));

/** The caps are on processor time and memory, so a busy machine does not fail them. */
async function capped(kind, { seconds, mebibytes }, ...args) {
  const node = [process.execPath, `--max-old-space-size=${mebibytes}`, program, ...args];
  const ending = JSON.parse((await execa("sh", ["-c", `ulimit -t ${seconds}; exec "$@"`, "sh", ...node])).stdout);
  expect(ending.mebibytes).toBeLessThan(mebibytes);
  for (const figure of ["seconds", "mebibytes"])
    worst[`${kind} ${figure}`] = Math.max(worst[`${kind} ${figure}`] ?? 0, ending[figure]);
  return ending;
}

test.each([
  ["seats", "64 seats"],
  ["judges", "64 seats"],
  ["rounds", "20 rounds"],
  ["text", "20 MiB"],
  ["image", "20 MiB"],
  ["files", "20 MiB"],
  ["deltas", "4 MiB"],
  ["line", "4 MiB"],
  ["event", "4 MiB"],
  ["body", "4 MiB"],
  ["error", "4 MiB"],
])("far too much (%s) is refused, naming the limit of %s", async (name, limit) => {
  expect((await capped("refusal", { seconds: 5, mebibytes: 256 }, name)).message).toContain(limit);
});

const hardest = [
  ['"', ["{", "}"], 250_000],
  ["{", ["", ""]],
  ["I'm Claude. ", ["", ""]],
  ["</think>", ["<think>", "x"]],
];
const all = pieces.flatMap((piece, at) => [0, 1 + (at % 4)].map((frame) => [piece, frames[frame]]));

test.each([...hardest, ...all.slice(0, scaled(0, Infinity))])(
  "a huge reply of %j in %j ends in a verdict",
  async (...text) => {
    const { status, message } = await capped(
      "hostile",
      { seconds: 20, mebibytes: 768 },
      "hostile",
      JSON.stringify(text),
    );
    expect(status, message).toBeDefined();
  },
);
