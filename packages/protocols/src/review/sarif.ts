import type { RunRecord } from "@enbanc/core";
import { blocks, type Finding } from "./finding.ts";
import { overrideOf } from "./override.ts";
import { backingOf, resultOf, skippedIn } from "./reviewed.ts";

const meanings: Record<Finding["category"], string> = {
  correctness: "The code does not do what it should",
  security: "The code exposes data or control",
  reliability: "The code fails under errors, load or concurrency",
  performance: "The code takes needless time or memory",
  design: "The design does not meet its purpose",
  maintainability: "The code is hard to change safely",
};

const rules = Object.entries(meanings).map(([id, meaning]) => ({
  id,
  name: id.replace(/^./, (initial) => initial.toUpperCase()),
  shortDescription: { text: meaning },
  fullDescription: { text: `${meaning}, according to a review by language models.` },
  help: { text: "The message gives the fault, a fix, and which models found or confirmed it. Check it before acting." },
  properties: { tags: [id] },
}));

/** SARIF reads braces as placeholders and brackets as links. */
function message(text: string): { text: string } {
  return {
    text: text.replace(/[{}]/g, "$&$&").replace(/[\\[\]]/g, "\\$&"),
  };
}

/**
 * A review as a SARIF 2.1.0 log. A finding that blocks is an error, an unverified one a warning and a minor one a note.
 * Refuted findings are left out. With no record, it is the log of a review that had nothing to read.
 */
export function sarifOf(record?: RunRecord): object {
  const result = record && resultOf(record);
  const override = record && overrideOf(record);
  const notes = [
    ...(record && !result ? [record.failure?.message ?? "The run has not finished."] : []),
    ...(record?.verdict?.caveats ?? []).map(({ message }) => message),
    ...(record ? skippedIn(record) : []).map((file) => `Not reviewed: ${file}`),
  ];
  const results = (result?.findings ?? [])
    .filter(({ standing }) => standing !== "refuted")
    .map((finding) => {
      const { category, severity, file, line, problem, fix, agreement, standing } = finding;
      const uri = file
        .replace(/\p{Cs}/gu, "\ufffd")
        .split("/")
        .map(encodeURIComponent)
        .join("/");
      const justification = override && `${override.name}: ${override.reason}`;
      return {
        ruleId: category,
        ruleIndex: rules.findIndex(({ id }) => id === category),
        level: blocks(finding) ? "error" : standing === "unverified" ? "warning" : "note",
        message: message([problem, fix && `Fix: ${fix}`, backingOf(finding)].filter(Boolean).join("\n\n")),
        locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: line, endLine: line } } }],
        ...(override && { suppressions: standing === "minor" ? [] : [{ kind: "external", justification }] }),
        properties: { severity, agreement, standing },
      };
    });
  const invocation = {
    executionSuccessful: !record || (result !== undefined && result.gate !== "inconclusive"),
    toolExecutionNotifications: [...new Set(notes)].map((note) => ({ level: "warning", message: message(note) })),
  };
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "enbanc", rules } },
        invocations: [invocation],
        // An empty list would say that the code is clean, and close the alerts of earlier reviews.
        ...((!record || result) && { results }),
        ...(record && { properties: { id: record.run.id, gate: result?.gate ?? "inconclusive", override } }),
      },
    ],
  };
}
