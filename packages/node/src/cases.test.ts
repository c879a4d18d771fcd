import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readCases } from "enbanc/node";
import { afterAll, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "enbanc-cases-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(name, content) {
  writeFileSync(join(folder, name), content);
  return (await readCases(join(folder, name))).map(({ line: _, ...row }) => row);
}

it.each([
  ["plain.csv", 'question,correct\n"Half of 7, please?",3.5\n"Two\nlines; café",1200\n'],
  [
    "windows.csv",
    '\ufeffQuestion,Correct Answer,\r\n"Half of 7, please?", 3.5 ,\r\n,,\r\n"Two\r\nlines; café","1,200",\r\n\r\n',
  ],
  ["german.csv", 'sep=;\nMy cases;;\nid;INPUT;Expected\n1;Half of 7, please?;3,5\n2;"Two\nlines; café";1\u00a0200'],
  ["tabs.tsv", 'label\tprompt\n3.5\tHalf of 7, please?\n1.2E+03\t"Two\nlines; café"\n'],
  [
    "lines.jsonl",
    '\ufeff{"question":"Half of 7, please?","correct":"3.5"}\r\n\r\n{"Input":"Two\\nlines; café","gold":"1200"}',
  ],
  [
    "array.json",
    '[{"question":"Half of 7, please?","answer":"3.5"},\n{"question":"Two\\nlines; café","answer":"1200"}]',
  ],
])("reads %s", async (name, content) => {
  expect(await read(name, content)).toEqual([
    { question: "Half of 7, please?", correct: "3.5" },
    { question: "Two\nlines; café", correct: "1200" },
  ]);
});

it("reads recorded answers, with an empty cell as none, and keeps false as a label", async () => {
  expect(await read("a.csv", "correct,answers.openai:x,answers.y,notes\nB,B,,fine")).toEqual([
    { correct: "B", answers: { "openai:x": "B", y: null } },
  ]);
  expect(await read("a.jsonl", '{"gold":false,"answers":{"x":true,"y":null}}')).toEqual([
    { correct: false, answers: { x: true, y: null } },
  ]);
});

it("reads a table of recorded answers out of a code fence", async () => {
  expect(await read("a.csv", "```csv\ncorrect,answers.x\nA,B\nB,\n```\n")).toEqual([
    { correct: "A", answers: { x: "B" } },
    { correct: "B", answers: { x: null } },
  ]);
});

it.each([
  ["a.csv", "correct,answers.x\nkg,kg\n1,2\n3,three\n", /Line 2 looks like units/],
  ["a.csv", "correct,answers.x\n(city),(city)\nOslo,Rome\n", /Line 2 looks like units/],
  ["a.csv", "correct,answers.x\nletter,letter\nA,B\nB,B\nA,A\nB,A\n", /Line 2 looks like units/],
  ["a.csv", "correct,answers.x\nA,B\nExported on Monday\n", /Line 3 is too short/],
  ["a.csv", "question,correct\nOne?,1\nTwo?,\n", /Line 3 has no "correct"/],
  ["a.csv", "question,correct\nOne, or two?,1\n", /Line 2 has more cells/],
  ["a.csv", "question;correct\nHow much?;1,234\n", /Line 2: "1,234" may be/],
  ["a.csv", "question,correct,Correct\nOne?,1,2\n", /named twice/],
  ["a.csv", 'question,correct\n"One?,1\nTwo?,2\n', /Quote Not Closed/],
  ["a.csv", "One?,1\n", /header row/],
  ["a.csv", Buffer.from("question,correct\nCafé?,1", "latin1"), /not UTF-8/],
  ["a.jsonl", '{"question":"One?","correct":1}\n{"question":', /Line 2 is not one whole JSON object/],
  ["a.jsonl", "\n", /no cases/],
])("refuses a bad %s (%#) and says why", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});
