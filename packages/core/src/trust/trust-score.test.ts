import { expect, it } from "vitest";
import { trustScore } from "./index.ts";

const perfect = { credibility: 1, reliability: 1, intimacy: 1, selfOrientation: 1 };

it.each([
  [1, 1, 1, 0.1, 2, "primary"],
  [0.3, 1, 1, 0.2, 1.5, "primary"],
  [0.9, 0.8, 0.5, 0.25, 1.44, "reliable"],
  [0.7, 0.7, 1, 0.49, 1, "reliable"],
  [1, 0.5, 1, 1, 0.5, "caution"],
  [1, 1, 0.49, 1, 0.49, "excluded"],
  [0, 1, 1, 0.1, 0, "excluded"],
])("scores %d × %d × %d / %d as %d, %s", (credibility, reliability, intimacy, selfOrientation, score, band) => {
  expect(trustScore({ credibility, reliability, intimacy, selfOrientation })).toEqual({ score, band });
});

it.each([
  ["credibility", 80],
  ["reliability", Number.NaN],
  ["intimacy", "0.5"],
  ["intimacy", undefined],
  ["selfOrientation", 0],
])("names %s when it is %s", (field, value) => {
  expect(() => trustScore({ ...perfect, [field]: value })).toThrow(`${field} must be a number from`);
});
