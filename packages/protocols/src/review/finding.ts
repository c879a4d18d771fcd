/** Worst first. */
export const severities = ["critical", "important", "minor"] as const;
export type Severity = (typeof severities)[number];

export const categories = [
  "correctness",
  "security",
  "reliability",
  "performance",
  "design",
  "maintainability",
] as const;
export type Category = (typeof categories)[number];

/** A fault, where it is, and what to do about it. */
export interface Issue {
  severity: Severity;
  category: Category;
  file: string;
  /** In the file as it is after the change. */
  line: number;
  problem: string;
  fix: string;
}

/** One reviewer's finding, in its own words. It is also the data of each `finding` event. */
export interface Report extends Issue {
  seat: string;
  model: string;
}

/** A second model's word on a finding. `minor`: real, but no reason to block. */
export interface Confirmation {
  seat: string;
  model: string;
  ruling: "confirmed" | "minor" | "refuted" | "unsure";
  reason: string;
}

/** The reports of one fault, merged. Its own fields are those of the most severe. */
export interface MergedFinding extends Issue {
  /** Whether every reviewer that was heard found it, or several, or one. */
  agreement: "all" | "some" | "unique";
  reports: Report[];
}

export interface Finding extends MergedFinding {
  /**
   * `agreed`: two models rated it critical or important. `confirmed`: one did, and a second bore it out. These two block.
   * `unverified`: no second model would or could say. `refuted` and `minor` do not affect the gate.
   */
  standing: "agreed" | "confirmed" | "unverified" | "refuted" | "minor";
  confirmation?: Confirmation;
}

export function isSerious({ severity }: Issue): boolean {
  return severity !== "minor";
}

/** Whether a finding stops the change. */
export function blocks({ standing }: Finding): boolean {
  return standing === "agreed" || standing === "confirmed";
}

export function bySeverity(a: Issue, b: Issue): number {
  return severities.indexOf(a.severity) - severities.indexOf(b.severity);
}

export function byPlace(a: Issue, b: Issue): number {
  return a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
}

/** As Markdown. Text of several lines may open or close with a code fence, which needs its line to itself. */
export function describeIssue({ severity, file, line, problem, fix }: Issue): string {
  const pieces = [`${file}:${line} (${severity}):`, problem, ...(fix ? ["Fix:", fix] : [])];
  return pieces.join(`${problem}${fix}`.includes("\n") ? "\n\n" : " ");
}
