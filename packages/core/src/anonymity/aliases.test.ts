import { expect, it } from "vitest";
import { aliasAt, aliasTitle, restoreNames } from "./index.ts";

it("continues aliases past Z", () => {
  expect([0, 25, 26, 27, 63, 701, 702].map(aliasAt)).toEqual(["A", "Z", "AA", "AB", "BL", "ZZ", "AAA"]);
  expect(() => aliasAt(-1)).toThrow("whole number from 0");
});

it("restores titles in one pass, and takes names literally", () => {
  const text = `${aliasTitle("A")} rebuts **${aliasTitle("AB")}**'s point, 而Panelist A同意.`;
  expect(restoreNames(text, { A: "$& Panelist AB", AB: "oak" })).toBe(
    "$& Panelist AB rebuts **oak**'s point, 而$& Panelist AB同意.",
  );
});

it.each([
  "Option (A) is A good plan.",
  "Panelist Anna, Panelist A1, Panelist Aé, panelist A and Panelist Z",
  "`Panelist A`",
  "```\nPanelist A\n```",
  "Output:\n\n    Panelist A",
])("leaves %j alone", (text) => {
  expect(restoreNames(text, { A: "elm" })).toBe(text);
});

it.each([
  { question: "When does Panelist A speak?" },
  { question: "Schedule panelists C, D and A." },
  { question: "Summarise this.", attachments: [{ name: "agenda", text: "PANELIST A: 10:00" }] },
  { question: "And then?", history: [{ question: "Who opens?", answer: "Panelist A." }] },
])("leaves the titles that are the user's own in %j", (task) => {
  const text = "Panelist A speaks at 10:00, as Panelist B says.";
  expect(restoreNames(text, { A: "elm", B: "oak" }, task)).toBe("Panelist A speaks at 10:00, as oak says.");
});
