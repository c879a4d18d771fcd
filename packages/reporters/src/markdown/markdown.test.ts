import { council, peerReview } from "@enbanc/core";
import { mockMember, mockModel } from "@enbanc/provider-mock";
import { debrief, finalOutput, reportFiles, terminalSummary } from "@enbanc/reporters";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { block, list, quote, table } from "./text.ts";

const render = (text) => new MarkdownIt({ html: true }).render(text);

async function recordOf(builder, question = "Postgres or Redis?") {
  const run = builder.start(question, { seed: 1 });
  await run.result.catch(() => {});
  return run.record;
}

const holding = (...positions) => positions.map((position, at) => mockMember(`m${at}`, { position }));

describe("the reports", () => {
  test("give the answer, the count and the dissent", async () => {
    const record = await recordOf(
      council().members(...holding("Postgres", "Postgres", "Postgres", "Postgres", "Redis")),
    );
    expect(finalOutput(record)).toContain(
      "# Postgres or Redis?\n\nPostgres\n\n**Vote:** Postgres 4, Redis 1\n\n## Dissent\n\n### m4: Redis\n",
    );
    expect(finalOutput(record)).toContain("4 of 5 agree (strong)");
    expect(debrief(record)).toContain("| m4 | m4 | answered |");
  });

  test("give the vote by position, and say whose answer the chair kept", async () => {
    const record = await recordOf(council().members(...holding("Redis", "Postgres", "Redis")));
    expect(finalOutput(record)).toContain("**Vote:** Redis 2, Postgres 1");
    expect(finalOutput(record)).toMatch(/Written by:\*\* m[02], and kept word for word by the chair/);
    expect(debrief(record)).toContain("Rated sound.");
    expect(terminalSummary(record)).toMatch(/^Vote: Redis 2, Postgres 1\nDissent from m1: Postgres\n/);
  });

  test("say why an answer that nobody backs is contested", async () => {
    const members = ["a", "b", "c"].map((id) => mockMember(id, { position: "Security", output: { to: "security" } }));
    const chair = mockModel("chair", () => ({ answer: "Billing", adopts: null, output: { to: "billing" } }));
    const routed = council()
      .phase(peerReview({ always: true }), { replace: "peerReview" })
      .members(...members)
      .chair(chair);
    const record = await recordOf(routed.output(z.object({ to: z.string() }), { agreeOn: ({ to }) => to }));
    const why = "The answer sides with 0 of 3 members.";
    expect(finalOutput(record)).toContain(`**Contested.** ${why}\n\nBilling`);
    expect(finalOutput(record)).toMatch(/Vote:\*\* billing 0, security 3.*none of 3 backs the answer \(split\)/s);
    expect(terminalSummary(record)).toContain(`Contested. ${why}`);
    expect(reportFiles(record)["report.html"]).toContain(`<b>Contested.</b> ${why}`);
  });

  test("of a settled council name no chair and show no review", async () => {
    const members = ["a", "b"].map((id) => mockMember(id, { output: { ship: true } }));
    const record = await recordOf(
      council()
        .members(...members)
        .output(z.object({ ship: z.boolean() })),
    );
    expect(debrief(record)).toContain("**Written by:** a, with no chair");
    expect(debrief(record)).not.toContain("Blind review");
  });

  test("name the caller when the count chose the sealed answer", async () => {
    const rates = { Redis: "wrong", Kafka: "wrong" };
    const members = ["Redis", "Kafka"].map((position, at) => mockMember(`m${at}`, { position, rates, small: true }));
    const record = await recordOf(council().members(...members), { question: "Which?", sealed: "Postgres" });
    expect(debrief(record)).toContain("**Written by:** the caller, with no chair");
  });

  test("restore names in the chair's analysis, but not the user's own titles or the answer", async () => {
    const analysis = {
      agreed: ["Panelist A is brief", "Panelist B opens"],
      contradictions: [],
      insights: [],
      gaps: ["Option (A)"],
    };
    const chair = mockModel("c", () => ({ answer: "Ask Panelist A.", analysis }));
    const record = await recordOf(
      council()
        .members(...holding("Panelist A is x", "Panelist A is x"))
        .chair(chair),
      "Does Panelist B open?",
    );
    const { A } = record.run.aliases;
    expect(finalOutput(record)).toContain("Ask Panelist A.");
    expect(debrief(record)).toContain(`- ${A} is brief\n- Panelist B opens\n\n### Covered by nobody\n\n- Option (A)`);
  });

  test("never call an unknown price zero, and say what is assumed", async () => {
    const silent = {
      ...mockModel("a", { price: { input: 1, output: 1 } }),
      generate: async () => ({ text: "Yes.", finish: "stop" }),
    };
    const record = await recordOf(council().members(silent, mockModel("b", { price: undefined })));
    expect(finalOutput(record)).toMatch(
      /Cost:\*\* \$[\d.]+ \+ unknown \(no price is known for 1 model; \$[\d.]+ is an estimate/,
    );
    expect(debrief(record)).toMatch(/\| b \|.*\| unknown \|/);
  });

  test("of a failed run give the causes, and no answer", async () => {
    const files = reportFiles(await recordOf(council().members(mockModel("a"), mockModel("b", { fails: "quota" }))));
    for (const name of ["final-output.md", "debrief.md"])
      expect(files[name]).toMatch(/\*\*No verdict\.\*\*.*- b: The mock failed/s);
    expect(files["final-output.md"]).not.toContain("mock answer");
  });

  test("that can be made are, when one cannot", async () => {
    const record = await recordOf(council().members(...holding("x", "x")));
    const failed = [];
    const files = reportFiles(
      { ...record, run: { ...record.run, protocol: "synod" }, phases: { critique: { grades: [null] } } },
      { onError: (name) => failed.push(name) },
    );
    expect(failed).toContain("debrief.md");
    expect(files["final-output.md"]).toContain("2 of 2 agree");
  });
});

describe("a model's text", () => {
  const pieces = [
    "<img src=x>",
    "<script>",
    "<!--",
    "![a](//x)",
    "![a]",
    "[a]: //x",
    "!",
    "[",
    "<",
    "`",
    "``",
    "```",
    "~~~",
    "\\",
    "|",
    "-|-",
  ];
  const spacing = ["\n", "\n\n", "\r", "    ", "\t", " ", "> ", "- ", "a", "\x1b"];
  const hostile = fc
    .array(fc.constantFrom(...pieces, ...spacing), { maxLength: 14, size: "max" })
    .map((parts) => parts.join(""));

  test("makes no HTML or image, stays in its cell, and swallows nothing after it", () => {
    const property = fc.property(hostile, (text) => {
      for (const markdown of [block(text), quote(text), list([text]), table(["h", "i"], [[text, "z"]])]) {
        const html = render(`${markdown}\n\n## Next`);
        expect(html).not.toMatch(/<img|<script|<!--/);
        expect(html).toMatch(/<h2>Next<\/h2>\n$/);
      }
      expect(render(table(["h", "i"], [[text, "z"]]))).toContain("<td>z</td>\n</tr>\n</tbody>");
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("keeps its formatting and its code", () => {
    const text = "**Use** `Map<K, V>` if a < b:\n\n```html\n<img src=x> ![a](b)\n```";
    expect(block(text)).toBe(text);
    expect(render(block("Vec<u8>"))).toBe("<p>Vec&lt;u8&gt;</p>\n");
  });
});
