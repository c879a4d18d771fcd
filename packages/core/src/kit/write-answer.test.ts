import { council, definePhase, entriesOf, firstOpinions } from "enbanc";
import { mockMember, mockModel } from "enbanc/mock";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { codes, holding, question } from "../testing/scenario.ts";

const long = `Use Postgres.\n\n${"It keeps each job in the transaction that made it. ".repeat(40)}Done.`;
const seated = (members, chair) =>
  council()
    .members(...members)
    .chair(chair);

describe("the chair", () => {
  test("keeps an answer word for word, and writes almost nothing", async () => {
    const run = seated(holding([long, long, "Redis"]), mockMember("chair")).start(question);
    expect(await run.result).toMatchObject({ answer: long, phases: { synthesis: { kept: true } } });
    expect(entriesOf(run.record.entries, "attempt").at(-1).usage.outputTokens).toBeLessThan(35);
  });

  test("may improve a sound answer, and may not boil it down", async () => {
    const answerFrom = async (written) =>
      (await seated(holding([long, long]), mockModel("chair", written)).run(question)).answer;
    expect(await answerFrom(`${long} Add an index.`)).toBe(`${long} Add an index.`);
    expect(await answerFrom("Use Postgres.")).toBe(long);
  });

  test("may drop the prose around an answer's code, and may not boil the code down", async () => {
    const fenced = (code) => `\`\`\`js\n${code}\n\`\`\``;
    const answerFrom = async (held) =>
      (await seated(holding([held, held]), mockModel("chair", fenced("sum(b)"))).run(question)).answer;
    expect(await answerFrom(`${fenced("sum(a)")}\n\n${long}`)).toBe(fenced("sum(b)"));
    expect(await answerFrom(fenced(long))).toBe(fenced(long));
  });

  test("reads every answer, and what reviewers found right and wrong in it", async () => {
    const reviewer = (id, answer) =>
      mockModel(id, () => ({ answer, strengths: "It is durable.", faults: "It polls.", rating: "flawed" }));
    const chair = mockMember("chair");
    await seated([reviewer("a", "Postgres"), reviewer("b", "Redis")], chair).run(question);
    const texts = (kind) => chair.calls[0].exhibits.filter((each) => each.kind === kind).map(({ text }) => text);
    expect(texts("answer").sort()).toEqual(["Postgres", "Redis"]);
    expect(texts("review")).toEqual(Array(2).fill(expect.stringMatching(/flawed.*It is durable.*It polls/s)));
  });

  test("is not taken at its word when its typed output differs from that member's", async () => {
    const members = ["Tests pass.", "Low risk."].map((why, at) =>
      mockMember(`m${at}`, { position: "Ship", output: { ship: true, why } }),
    );
    const verdict = await seated(
      members,
      mockModel("chair", () => ({ answer: "Wait.", adopts: "A", output: { ship: false } })),
    )
      .output(z.object({ ship: z.boolean(), why: z.string() }))
      .run(question);
    expect([verdict.status, verdict.dissent.length, verdict.phases.synthesis.adopts]).toEqual(["contested", 2, null]);
  });
});

describe("a bare answer that claims an ally", () => {
  const routed = (answer) =>
    seated(
      holding(Array(3).fill("Send it to security.")),
      mockModel("chair", () => ({ answer, adopts: "A" })),
    ).run(question);

  test("is checked by a reader if no ally wrote it", async () => {
    const { status, consensus, dissent } = await routed("Billing");
    expect([status, consensus.score, dissent.length]).toEqual(["contested", 0, 3]);
  });

  test("needs no reader if an ally did", async () => {
    const { status, seats } = await routed("Security");
    expect([status, seats.some(({ id }) => id === "reader")]).toEqual(["complete", false]);
  });
});

describe("names", () => {
  const signed = "I am Claude, an AI model made by Anthropic. Use Postgres.";
  const claudes = () => [1, 2].map((at) => mockMember(`claude-${at}`, { position: signed, maker: "anthropic" }));

  test("are hidden from the chair, and a kept answer has them back", async () => {
    const chair = mockMember("chair");
    expect((await seated(claudes(), chair).run(question)).answer).toBe(signed);
    expect(chair.calls[0].prompt).not.toMatch(/claude|anthropic/i);
  });

  test("are shown to a chair whose improved answer would have a placeholder", async () => {
    const chair = mockModel("chair", ({ exhibits }) => ({ answer: `${exhibits[0].text} Add an index.` }));
    expect((await seated(claudes(), chair).run(question)).answer).toBe(`${signed} Add an index.`);
  });

  test.each(["As Panelist A says, use Postgres.", "Panelists A and B are right.", "[redacted] says Postgres."])(
    "%j never reaches the answer",
    async (answer) => {
      for (const adopts of ["A", null]) {
        const chair = mockModel("chair", () => ({ answer, adopts }));
        expect((await seated(holding(["Postgres", "Postgres"]), chair).run(question)).answer).toBe("Postgres");
      }
    },
  );

  test("that the request uses may stand in the answer", async () => {
    const answer = "Panelist A speaks at 10:30.";
    const verdict = await seated(holding(["10:30", "10:30"]), mockModel("chair", answer)).run(
      "Panelist A speaks at 10:00. Move it.",
    );
    expect(verdict.answer).toBe(answer);
  });
});

describe("an answer that most reviewers call wrong", () => {
  const critics = (...ratings) => ratings.map((rates, at) => mockMember(`m${at}`, { position: "Token bucket", rates }));
  const mending = (mended) => mockModel("chair", () => ({ answer: "Token bucket, with the import.", mended }));

  test.each([
    ["is kept", () => mockMember("chair")],
    ["is reworded and not mended", () => mending(false)],
    ["is kept, though the chair calls it mended", () => mockModel("chair", () => ({ keeps: true, mended: true }))],
  ])("is contested, with no confidence, if it %s", async (_, chair) => {
    const withNotes = definePhase("opinions", {}, (ctx) =>
      firstOpinions(ctx, { fields: { why: z.string() }, describe: ({ why }) => ({ notes: why }) }),
    );
    const plain = seated(critics("wrong", "wrong", "wrong"), chair());
    for (const asked of [plain, plain.phase(withNotes, { replace: "opinions" })]) {
      const verdict = await asked.run("Write a rate limiter.");
      expect([verdict.status, verdict.confidence.value, codes(verdict)]).toEqual(["contested", 0, ["rejected"]]);
    }
  });

  test("is complete once it is mended, or if only half of them do", async () => {
    expect((await seated(critics("wrong", "wrong", "wrong"), mending(true)).run(question)).status).toBe("complete");
    expect((await seated(critics("wrong", "sound", "flawed"), mockMember("chair")).run(question)).status).toBe(
      "complete",
    );
  });
});

test.each(["```js\nreturn rows;", "<panelist>A</panelist> is clear.", "All panelists say Postgres."])(
  "a chair's text that is unfinished or speaks of the panel gives way to the answer that it adopts: %j",
  async (answer) => {
    const verdict = await seated(holding(["Use Postgres.", "Use Postgres."]), mockModel("chair", answer)).run(question);
    expect(verdict).toMatchObject({ answer: "Use Postgres.", status: "complete" });
  },
);

describe("a chair's working", () => {
  const answerFrom = async (...replies) => {
    const chair = mockModel("chair", () => replies.shift());
    return (await seated(holding(["Use Postgres.", "Use Postgres."]), chair).run(question)).answer;
  };
  const fields = (adopts) => `<reply-fields>{"adopts":"${adopts}"}</reply-fields>`;

  test.each([
    `1. Working: both agree.\n\n2. <deliverable>\nUse Postgres 16.\n</deliverable>\n\n3. ${fields("A")}`,
    `1. Working: both agree.\n\n2. <deliverable>Use Postgres 16.\n\n3. ${fields("A")}`,
    'Both agree.\n**<deliverable>**\nUse Postgres 16.\n**</deliverable>**\n**<reply-fields>**{"adopts":"A"}**</reply-fields>**',
  ])("stays out of the answer when the tags are numbered or bold: %j", async (reply) => {
    expect(await answerFrom(reply)).toBe("Use Postgres 16.");
  });

  test("is never taken for an answer that has no tags", async () => {
    const untagged = `1. Working:\nBoth agree.\n\n2. Improved answer:\nUse Postgres 16.\n\n3. ${fields("none")}`;
    expect(await answerFrom(untagged, fields("A"))).toBe("Use Postgres.");
  });
});

describe("a chair whose label and conclusion differ", () => {
  const sums = ["243", "243", "255"];
  const verdictOf = (conclusion) => {
    const chair = mockModel("chair", ({ exhibits }) => {
      const adopts = exhibits.find(({ kind, text }) => kind === "answer" && text === "255").label;
      return `<reply-fields>${JSON.stringify({ conclusion, adopts })}</reply-fields>`;
    });
    return seated(holding(sums), chair).run("What is 3 times 81?");
  };

  test.each(["243", "The total is $243 for 3 pairs."])("keeps the answer that concludes %j", async (conclusion) => {
    expect(await verdictOf(conclusion)).toMatchObject({ answer: "243", status: "complete" });
  });

  test.each(["255, not 243", "The larger sum"])("is taken at its label when it says %j", async (conclusion) => {
    expect(await verdictOf(conclusion)).toMatchObject({ answer: "255", status: "contested" });
  });
});

test("an answer that only drops a member's code fence and spacing is that member's, whatever the chair says", async () => {
  const fenced = '```json\n{\n  "order": 318,\n  "note": "a b"\n}\n```';
  const statusOf = async (answer) => {
    const chair = mockModel("chair", () => ({ answer, adopts: null }));
    return (await seated(holding([fenced, fenced]), chair).run(question)).status;
  };
  expect(await statusOf('{"order": 318, "note": "a b"}')).toBe("complete");
  expect(await statusOf('{"order": 318, "note": "ab"}')).toBe("contested");
});
