import type { RunRecord } from "@enbanc/core";
import type { SynodPhases, SynodResult } from "@enbanc/protocols";
import { section, table } from "../markdown/text.ts";
import { typedOutput, type Words, wordsOf } from "./words.ts";

/** The mode's result, the trust in each contribution, and the court. */
export function synodSections(record: RunRecord): string[] {
  const { verdict: result, court } = record.phases as Partial<SynodPhases>;
  if (!result) return [];
  const say = wordsOf(record);
  const rows = result.contributions.map(({ seat, trust, excluded, confidence, deferred, weight }) => [
    seat,
    trust ? `${trust.score.toFixed(2)} (${trust.band})` : "not graded",
    confidence ?? "",
    weight.toFixed(2),
    excluded ? "left out" : deferred ? "deferred" : "",
  ]);
  const { prosecution, defence } = court ?? {};
  return [
    typedOutput(record, result),
    ...modeSections(say, result),
    section("## Ruling", say.block(result.ruling)),
    section(
      "## Trust",
      table(["Answer", "Trust, of 2", "Own confidence", "Weight", "Note"], rows),
      say.list(result.vote.map(({ seats, share }) => `${Math.round(share * 100)}% of the weight: ${seats.join(", ")}`)),
    ),
    section(
      "## Court",
      !court && "Not held.",
      say.under(`${prosecution?.seat}, prosecuting the answer of ${court?.defendant}`, prosecution?.argument),
      say.under(`${defence?.seat}, in defence`, defence?.argument),
      ...(court?.deferred ?? []).map(({ seat, reason }) => say.under(`${seat} deferred`, reason)),
    ),
  ];
}

function modeSections(say: Words, result: SynodResult): string[] {
  switch (result.mode) {
    case "review": {
      const rows = result.issues.map(({ severity, issue, fix }) => [severity, say.plain(issue), say.plain(fix)]);
      return [section("## Issues", table(["Severity", "Issue", "Fix"], rows) || "None found.")];
    }
    case "design":
      return [
        section("## Approach", say.block(result.approach)),
        section("## Trade-offs", say.list(result.tradeOffs)),
        section("## Steps", say.list(result.steps)),
      ];
    case "debug":
      return [
        section("## Cause", say.block(result.cause)),
        section("## Evidence", say.list(result.evidence)),
        section("## Fix", say.block(result.fix)),
        section("## Prevention", say.block(result.prevention)),
      ];
    case "idea": {
      const rows = result.ideas.map(({ idea, why, feasibility }, at) => [
        at + 1,
        say.plain(idea),
        say.plain(why),
        feasibility,
      ]);
      return [section("## Ideas", table(["Rank", "Idea", "Why", "Feasibility"], rows))];
    }
    case "general":
      return [section("## Key points", say.list(result.keyPoints))];
  }
}
