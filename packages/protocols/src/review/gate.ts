import { type Case, type Conclusion, definePhase, type Phase, type PhaseContext, SetupError } from "@enbanc/core";
import { majorityOf } from "@enbanc/core/internal";
import { confirmation } from "./confirmation.ts";
import { blocks, describeIssue, type Finding, isSerious, type Report } from "./finding.ts";
import { type Inspection, inspection } from "./inspection.ts";
import { reviewPolicy } from "./policy.ts";
import { type Line, type Source, sourcesOf, unreadIn } from "./sources.ts";

export interface ReviewResult {
  gate: "pass" | "block" | "inconclusive";
  /** Why, in a sentence. */
  reason: string;
  /** Worst first, refuted ones included. */
  findings: Finding[];
  /** Reports of a place that does not exist. They do not affect the gate. */
  misplaced: Report[];
  /** `heard` counts those that read every line. */
  reviewers: { seated: number; heard: number; needed: number };
  files: string[];
  /** Changed files that needed a review and could not be shown. */
  unread: string[];
}

type Needs = { inspection: Inspection[]; confirmation: Finding[] };

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

function check({ output }: Case): void {
  if (output) throw new SetupError("A review has its own typed output. Leave out .output(...).");
}

/** Decides in code whether the change passes. Too few reviewers, an unread file or an unchecked finding never passes. */
export function gate(): Phase<"gate", ReviewResult, Needs> {
  return definePhase("gate", { needs: [inspection, confirmation], check, estimate: () => [] }, (ctx) => {
    const { inspection: read, confirmation: findings } = ctx.phases;
    const seated = ctx.members.length;
    const reviewers = {
      seated,
      heard: read.filter(({ complete }) => complete).length,
      needed: ctx.settings.quorum ?? majorityOf(seated),
    };
    const unread = [...unreadIn(ctx.task), ...unreadBinaries(sourcesOf(ctx.task))];
    const result: ReviewResult = {
      ...decide(findings, reviewers, unread),
      findings,
      misplaced: read.flatMap(({ misplaced }) => misplaced),
      reviewers,
      files: [...new Set(sourcesOf(ctx.task).map(({ path }) => path))],
      unread,
    };
    if (result.gate === "inconclusive") ctx.caveat({ code: "inconclusive", message: result.reason }, "degraded");
    if (result.misplaced.length) {
      ctx.caveat({
        code: "misplaced",
        message: `Set aside ${count(result.misplaced.length, "finding")} whose place does not exist.`,
      });
    }
    ctx.conclude({ answer: answerOf(result), output: result, author: null, ...reviewerBlocs(ctx, result.gate) });
    return result;
  });
}

/** A diff straight from git only names its binary files. They count if they are all of it, or a standard rule names them. */
function unreadBinaries(sources: readonly Source[]): string[] {
  const isMention = ({ kind, text }: Line): boolean => kind === "note" && /^(Binary files|GIT binary patch)/.test(text);
  const paths = sources.filter(({ lines }) => lines.some(isMention)).map(({ path }) => path);
  return paths.length === sources.length ? paths : paths.filter((path) => reviewPolicy({ files: [path] }).due);
}

function decide(
  findings: Finding[],
  { seated, heard, needed }: ReviewResult["reviewers"],
  unread: string[],
): Pick<ReviewResult, "gate" | "reason"> {
  const blocking = findings.filter(blocks).length;
  const unverified = findings.filter(({ standing }) => standing === "unverified").length;
  const read = `${heard} of ${count(seated, "reviewer")} read everything`;
  if (blocking) return { gate: "block", reason: `${count(blocking, "finding")} must be fixed first.` };
  if (unread.length) {
    const reason = `No reviewer could be shown ${count(unread.length, "changed file")}, such as ${JSON.stringify(unread[0])}.`;
    return { gate: "inconclusive", reason };
  }
  if (heard < needed) return { gate: "inconclusive", reason: `Only ${read}, and a pass needs ${needed}.` };
  if (unverified)
    return { gate: "inconclusive", reason: `No second model could settle ${count(unverified, "serious finding")}.` };
  return { gate: "pass", reason: `${read}, and no finding blocks.` };
}

/** The reviewers that raised something serious are one bloc, and those that read everything and did not are the other. */
function reviewerBlocs(ctx: PhaseContext<Needs>, outcome: ReviewResult["gate"]): Conclusion {
  if (outcome === "inconclusive") return {};
  const read = ctx.phases.inspection;
  const against = read.filter(({ reports }) => reports.some(isSerious));
  const content = read.filter((own) => own.complete && !against.includes(own));
  const blocs = (outcome === "pass" ? [content, against] : [against, content]).map((bloc) =>
    bloc.map(({ seat }) => seat),
  );
  const positions = [...against, ...content].map(({ seat, summaries, reports }) => ({
    seat,
    label: reports.some(isSerious) ? "block" : "pass",
    summary: reports.find(isSerious)?.problem ?? "Nothing serious",
    position: [...new Set(summaries), ...reports.filter(isSerious).map(describeIssue)].join("\n"),
  }));
  return { positions, blocs, backers: blocs[0], binding: true };
}

function answerOf({ gate, reason, findings }: ReviewResult): string {
  const items = findings
    .filter(({ standing }) => standing !== "refuted")
    .map((finding) => `- ${describeIssue(finding).replace(/\n(?=.)/g, "\n  ")}`);
  const headline = `${{ pass: "Pass", block: "Block", inconclusive: "Inconclusive" }[gate]}. ${reason}`;
  return [headline, items.join("\n")].filter(Boolean).join("\n\n");
}
