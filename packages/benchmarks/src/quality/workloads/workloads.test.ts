import { describe, expect, it } from "vitest";
import { pairsOf } from "./agreement.ts";
import { casesIn, parts } from "./case.ts";
import { concludingNumber } from "./concluding-number.ts";
import { formats } from "./formats.ts";
import { functions } from "./functions.ts";
import { runCode } from "./run-code.ts";

it.each([
  ["code", functions],
  ["formats", formats],
])("holds back a third or more of the %s cases, and opens the rest", (workload, cases) => {
  const [open, heldBack] = parts.map((part) => casesIn(part, workload, cases));
  expect([...open, ...heldBack]).toEqual(cases);
  expect(heldBack.length * 3).toBeGreaterThanOrEqual(cases.length);
});

describe("the concluding number", () => {
  it.each([
    ["4 * 3 = 12. So she pays $1,200.50.", 1200.5],
    ["She walks 35 km in 7 days.", 35],
    ["In 7 days, she walks 35 km (5 km a day).", 35],
    ["Therefore she walks 5 * 7 = 35 km in 1 week.", 35],
    ["So 10 - 3 is left, which is **7** of the 10.", 7],
    ["The change is 3-8 = -5.", -5],
    ["It is \\(\\boxed{70{,}000}\\), after 2 steps.", 70_000],
    ["**Conclusion:** 35 km.\n\nReasons: 5 * 2 = 10 at weekends. The risk is 1 rest day.", 35],
    ["The answer is 30. No, 5 * 7 = 35.\n\n### Final Answer\n\n35 km", 35],
    ["So each day is 4 km.\nThe total is 4 * 7 = 28.", 28],
    ["5 * 7 = 35. Thus she walks 35 km. This assumes 0 rest days.", 35],
    ["1. She walks 35 km.\n2. That is all.", 35],
    ["2 + 1 = 3, then one more. So she needs four.", 4],
    ["She gains on the 13th day, with 35 km.", 35],
    ["Therefore she walks 35 km.\nTo verify:\n- 35 / 5 = 7\nThat is correct.", 35],
    ["**Answer:**\nShe walks 5 km a day.\n5 * 7 = 35\nSo she walks 35 km.", 35],
    ["It cannot be known.", undefined],
  ])("of %j is %s", (reply, expected) => {
    expect(concludingNumber(reply, "She walks 5 km a day. How far does she walk in seven days?")).toBe(expected);
  });
});

describe("functions", () => {
  const solutions = {
    squeeze: String.raw`(t) => t.replace(/(.)\1+/g, (run, c) => c + run.length)`,
    secondLargest: "(n) => [...new Set(n)].sort((a, b) => b - a)[1] ?? null",
    ordinal: `(n) => n + ((Math.floor(n / 10) % 10 !== 1 && ["th", "st", "nd", "rd"][n % 10]) || "th")`,
    toSeconds: String.raw`(t) => [...t.matchAll(/(\d+)(.)/g)].reduce((s, [, n, u]) => s + n * 60 ** "smh".indexOf(u), 0)`,
    rotateRight: "(items, steps) => items.map((_, at) => items.at((at - steps) % items.length))",
    compareVersions: `(a, b) => Math.sign([0, 1, 2, 3].map((at) => (a.split(".")[at] ?? 0) - (b.split(".")[at] ?? 0)).find(Boolean) ?? 0)`,
    isBalanced: String.raw`(t) => ![...t].reduce((s) => s.replace(/[^()[\]{}]|\(\)|\[\]|\{\}/, ""), t)`,
    pageRanges: `(p) => p.map((n, at) => p[at - 1] !== n - 1 ? "," + n : p[at + 1] === n + 1 ? "" : "-" + n).join("").slice(1)`,
    splitBill: "(c, n) => Array.from({ length: n }, (_, at) => Math.floor(c / n) + (at < c % n))",
    addMinutes: `(t, m) => new Date(Date.parse("2000-01-01T" + t + "Z") + m * 60000).toISOString().slice(11, 16)`,
    commonestWord: `(t) => { const w = t.toLowerCase().match(/[a-z]+/g) ?? []; const n = (x) => w.filter((y) => y === x).length; return [...w].sort().sort((a, b) => n(b) - n(a))[0] ?? null }`,
    columnName: `(n) => n ? columnName(Math.floor((n - 1) / 26)) + String.fromCharCode(65 + (n - 1) % 26) : ""`,
    initials: `(n) => n.split(/ +/).map((word) => word[0].toUpperCase() + ".").join("")`,
    runningTotals: "(n) => { let sum = 0; return n.map((each) => (sum += each)) }",
    median:
      "(n) => { n.sort((a, b) => a - b); return n.length ? (n[n.length >> 1] + n[(n.length - 1) >> 1]) / 2 : null }",
    toSnakeCase: `(n) => n.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase()`,
    longestRise:
      "(n) => { let run = 0; return Math.max(0, ...n.map((each, at) => (run = each > n[at - 1] ? run + 1 : 1))) }",
    maskDigits: String.raw`(t) => t.replace(/\d(?=(\D*\d){4})/g, "*")`,
    daysInMonth: "(year, month) => new Date(year, month, 0).getDate()",
    interleave: "(a, b) => a.length ? [a[0], ...interleave(b, a.slice(1))] : b",
  };
  const markOf = (name, answer) => functions.find(({ id }) => id === `code-${name}`).mark(answer);

  it.each(Object.entries(solutions))("passes a correct %s, and fails a constant", async (name, solution) => {
    expect(await markOf(name, `const ${name} = ${solution};`)).toMatchObject({ isRight: true });
    expect(await markOf(name, `const ${name} = () => null;`)).toMatchObject({ isRight: false });
  });

  it("takes the last definition, whatever prose, exports and examples surround it", async () => {
    const last = `export const squeeze = ${solutions.squeeze};\nconsole.log(squeeze("aa"));\nmissing();`;
    const blocks = ["function squeeze() {}", last, 'squeeze("a")'].map((code) => `Next:\n\`\`\`js\n${code}\n\`\`\``);
    expect(await markOf("squeeze", blocks.join("\n"))).toMatchObject({ isRight: true });
  });

  it("names a syntax error", async () => {
    expect((await markOf("squeeze", "function squeeze(text) { let text; }")).note).toContain("SyntaxError");
  });

  it("stops an endless loop, and offers no modules", async () => {
    const results = await runCode("function spin() { for (;;); }", ["spin()", 'require("node:fs")', "1 + 1"]);
    expect(results).toEqual([expect.stringContaining("timed out"), expect.stringContaining("not defined"), "2"]);
  });
});

describe("formats", () => {
  const tea = "Boil the water and pour it over the tea. ".repeat(4);
  const table = "| Number | Square |\n|---|---|\n| 3 | 9 |\n| 7 | 49 |\n| 12 | 144 |";
  const poem = "Rain on the roof\nAll through the night\nInto the drain\nNow it is light";
  it.each([
    ["json-object", '```json\n{"paid": false, "order": 318, "quantity": 4}\n```', '{"order": "318", "quantity": 4}'],
    ["five-bullets", "- Go to bed\n".repeat(5), `Tips:\n${"- Go to bed\n".repeat(5)}`],
    ["json-array", '["cherry", "fig", "lime", "plum"]', 'Here: ["cherry", "fig", "lime", "plum"]'],
    ["german", "Bienen sammeln Nektar und Pollen, um zu leben.", "Die Bienen und die Blumen (the bees)."],
    ["one-word", "Ottawa.", "It is Ottawa."],
    ["french", "La glace est moins dense que l'eau.", "Ice is less dense than water."],
    ["lower-case", "paris is a city on the seine. it is very old.", "Paris is a city on the seine. it is very old."],
    ["csv", "colour,kg\nGreen, 2\nRed, 4\nBlue, 7", "colour,kg\nred,4\nblue,7\ngreen,2"],
    ["no-commas", tea, `First, ${tea}`],
    ["last-words", "I have your parcel. Knock any time.", "I have your parcel. Knock any time.\nBye"],
    ["acrostic", poem, `Rain\n${poem}`],
    ["table", table, `Here it is:\n${table}`],
    ["upper-case", "THE LIFT IS OUT OF ORDER. TAKE THE STAIRS.", "THE LIFT IS OUT OF ORDER. Take THE STAIRS."],
    ["spanish", "Las hojas caen para ahorrar agua.", "Las hojas caen en otoño (the leaves fall)."],
    ["numbered-steps", "1. Boil.\n2. Add the egg.\n3. Wait.", "1. Boil.\n2. Add the egg.\n3. Wait.\nEnjoy!"],
    ["json-nested", '{"12": ["desk", "lamp"], "15": ["sofa"]}', '{"12": ["desk", "lamp"], "15": "sofa"}'],
    ["iso-date", "2031-03-09", "2031-09-03"],
    ["banned-word", "The sea is wide. ".repeat(5), "The sea is blue. ".repeat(5)],
    ["first-words", "Change of plan: we meet on Thursday.", "Hello. Change of plan: we meet on Thursday."],
    ["semicolons", "Mercury; Venus; Earth; Mars", "Mercury, Venus, Earth, Mars"],
  ])("%s passes an answer that follows it, and fails a near miss and an empty one", (name, right, wrong) => {
    const { mark } = formats.find(({ id }) => id === `formats-${name}`);
    expect([right, wrong, ""].map((answer) => mark(answer).isRight)).toEqual([true, false, false]);
  });
});

it("counts only the pairs that have a label", () => {
  const answers = [true, true, false, false].map((isAccepted) => ["", isAccepted]);
  expect(pairsOf({ answers }, ["a", "b", "c", "d"], [["a", "c", "d"], ["b"]])).toEqual({
    agreeing: [false],
    differing: [true, true, false, false],
  });
});
