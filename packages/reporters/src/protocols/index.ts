import type { RunRecord } from "@enbanc/core";
import { finalOutput } from "../markdown/final-output.ts";
import type { Reports } from "../report-files.ts";
import { advisorySections } from "./advisory.ts";
import { roundtableSections } from "./roundtable.ts";
import { synodSections } from "./synod.ts";
import { tribunalReports } from "./tribunal.ts";

const sectionsFor = new Map([
  ["synod", synodSections],
  ["advisory", advisorySections],
  ["roundtable", roundtableSections],
]);

/** The tribunal's six files, or another preset's `final-output.md` with its own result after the answer. */
export function presetReports(record: RunRecord): Reports {
  const { protocol } = record.run;
  if (protocol === "tribunal") return tribunalReports(record);
  const sections = sectionsFor.get(protocol);
  return sections ? { "final-output.md": () => finalOutput(record, sections(record)) } : {};
}
