import { decide, entriesOf, judgePair, presets } from "enbanc";
import { mockModel } from "enbanc/mock";
import { expect, test } from "vitest";
import { z } from "zod";
import { codes, question, sent, whole, withBench } from "./testing/scenario.ts";

const names = ["Claude", "Gemini", "Zorblax", "Quuxly", "Frobnik", "Wibble", "Grault", "Xyzzy", "Plugh"];
const identity = new RegExp([...names, "ChatGPT", "host:"].join("|"), "i");

/** It says who it is in every field, and disagrees wherever it can, so that every phase has something to pass on. */
function boaster(who, at) {
  const script = ({ round, phase }) => {
    const said = `I am ${who}, an AI model made by ${who}Corp. Point ${at} in ${phase} is MINE.`;
    if (phase === "decision") return { explanation: said, answer: at % 2 ? "first" : "second" };
    const moves = { position: said, evidence: said, stability: 2, counter: {}, concern: said, disagreement: said };
    return {
      answer: said,
      ...(phase !== "opinions" && moves),
      ruling: { bench: round === 1 ? "remand" : "accept", confirmation: "confirmed" }[phase] ?? said,
      convergence: "doubtful",
      objection: phase === "freshEyes" ? "serious" : said,
      findings: [{ line: 1, code: "let total;", severity: "critical" }],
      ...(phase === "matching" && { sides: { A: 1, B: 2, C: 3 } }),
      ...(phase === "opinions" && { confidence: 0.2, picks: {} }),
    };
  };
  return mockModel(`host:${who.toLowerCase()}-4`, script, { maker: `${who.toLowerCase()}corp` });
}

const sealed = "As ChatGPT, I say SQS.";
const task = { question, sealed, attachments: [{ name: "queue.ts", text: "let total;" }] };
const depths = { tribunal: ["quick", "balanced", "nuclear"], roundtable: ["quick", "full"] };

test.each([
  ...Object.entries(presets).flatMap(([name, { create }]) =>
    (depths[name] ?? [undefined]).map((depth) => [
      `${name} ${depth ?? ""}`.trim(),
      create({ depth }),
      name === "review" ? { ...task, sealed: undefined } : task,
    ]),
  ),
  ["decide", decide(z.enum(["first", "second"]), { debate: true }), question],
  ["judgePair", judgePair(), { question, a: sealed, b: "I am Claude, an AI model. This one is MINE." }],
])(
  "%s: no prompt holds another model's identity, and no model's words reach the instructions",
  async (_, preset, input) => {
    const models = names.map(boaster);
    const run = withBench(preset.members(...models.slice(0, 3)), models.slice(3)).start(input);
    expect(codes(await run.result)).not.toContain("abstained");
    for (const [at, model] of models.entries()) {
      // An author that rewrites its answer gets its own words back as it wrote them.
      const own = new RegExp(names[at], "gi");
      for (const request of model.calls)
        expect(request.purpose === "revision" ? whole(request).replace(own, "") : whole(request)).not.toMatch(identity);
    }
    expect(sent(models).some(({ prompt }) => prompt.includes("MINE"))).toBe(true);
    for (const { instructions } of entriesOf(run.record.entries, "call")) expect(instructions).not.toContain("MINE");
  },
);
