import { memoryStore, overrideReview, readRun, review, secondOpinion } from "enbanc";
import { mockModel, mockReviewer } from "enbanc/mock";
import { expect, test } from "vitest";
import { reportFiles } from "../index.ts";

const file = "my app/a:b#é.ts";
const shared = {
  file,
  line: 1,
  severity: "critical",
  category: "security",
  problem: "Uses a[i] in {0}. <img src=x>",
} as const;

async function reviewed(...members) {
  const store = memoryStore();
  const meta = { review: { skipped: [{ name: "logo.png", reason: "binary" }] } };
  const input = { files: [{ name: file, text: "line\n".repeat(30) }] };
  await review()
    .members(...members)
    .store(store)
    .run(input, { id: "r", meta })
    .catch(() => {});
  const reports = async () => {
    const files = reportFiles(await readRun(store, "r"));
    return { markdown: files["review.md"], run: JSON.parse(files["review.sarif"]).runs[0] };
  };
  return { store, reports };
}

const disputed = () =>
  reviewed(
    mockReviewer("a", { findings: [shared, { line: 10, problem: "False." }, { line: 99, problem: "Nowhere." }] }),
    mockReviewer("b", { findings: [shared, { line: 20, severity: "minor", problem: "Small." }], confirms: false }),
  );

test("the Markdown groups the findings, and hides nothing that was left out", async () => {
  const { markdown } = await (await disputed()).reports();
  expect(markdown.match(/^##? .*/gm)).toEqual([
    "# Review: block",
    "## Agreed by all",
    "## Unique to one",
    "## Refuted",
    "## Set aside: no such place",
    "## Not reviewed",
    "## Caveats",
    "## About this run",
  ]);
  expect(markdown).not.toContain("<img");
});

test("the SARIF has what code scanning needs, and no refuted finding", async () => {
  const { store, reports } = await disputed();
  const { run } = await reports();
  expect(run.results.map(({ level }) => level)).toEqual(["error", "note"]);
  const [{ ruleId, ruleIndex, message, locations }] = run.results;
  const described = { text: expect.any(String) };
  expect(run.tool.driver.rules[ruleIndex]).toMatchObject({
    id: ruleId,
    shortDescription: described,
    fullDescription: described,
    help: described,
  });
  expect(message.text).toContain("a\\[i\\] in {{0}}");
  expect(locations[0].physicalLocation.artifactLocation.uri).toBe("my%20app/a%3Ab%23%C3%A9.ts");

  await overrideReview(store, "r", { name: "ops", reason: "Unreachable." });
  expect((await reports()).run.results[0].suppressions).toEqual([
    { kind: "external", justification: "ops: Unreachable." },
  ]);
});

test("a review that failed does not read as clean", async () => {
  const { markdown, run } = await (await reviewed(mockModel("a", { fails: true }))).reports();
  expect(markdown).toMatch(/^# Review: inconclusive/);
  expect([run.invocations[0].executionSuccessful, run.results]).toEqual([false, undefined]);
});

test("a second opinion's report sets the two diagnoses side by side", async () => {
  const model = mockModel("a", () => ({ diagnosis: "An overrun.", sameCause: false, fix: "Stop sooner." }));
  const run = secondOpinion().members(model).start({ problem: "It throws.", diagnosis: "Null items." });
  await run.result;
  expect(reportFiles(run.record)["second-opinion.md"]).toMatch(
    /An overrun\.[\s\S]*> Null items\.[\s\S]*disagrees[\s\S]*Stop sooner\./,
  );
});
