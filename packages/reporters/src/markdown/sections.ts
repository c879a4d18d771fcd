import type { RunRecord } from "@enbanc/core";
import { citedSources, lookupsInWords, type Numbered, sourcesOf } from "../evidence.ts";
import { typedOutputOf } from "../preset-of.ts";
import {
  agreement,
  authorship,
  caveatsOf,
  costOfRun,
  counted,
  duration,
  linked,
  named,
  statusOf,
  timestamp,
  vote,
  workingTime,
} from "../wording.ts";
import { block, inline, json, list, paragraphs, quote, section } from "./text.ts";

const titleLength = 120;

/** The question as a title, and whole beneath it if the title cannot hold it. */
export function questionSection({ run: { task } }: RunRecord, prefix = ""): string {
  const question = task.question.trim();
  const earlier = task.history.at(-1);
  return paragraphs(
    `# ${prefix}${inline(question, titleLength)}`,
    (question.length > titleLength || question.includes("\n")) && quote(question),
    earlier && `Follows up: ${inline(earlier.question, titleLength)}`,
    task.attachments.length > 0 && `Attached: ${inline(task.attachments.map(({ name }) => name).join(", "))}`,
  );
}

/** The answer and its typed output, or why there is none. */
export function answerSection(record: RunRecord): string {
  const { verdict, failure } = record;
  if (!verdict) {
    const [reason = "", ...causes] = (failure?.message ?? "The run has not finished.").split("\n");
    return paragraphs(`**No verdict.** ${inline(reason)}`, list(causes));
  }
  const output = typedOutputOf(record);
  return paragraphs(block(linked(record, verdict.answer)), output !== undefined && json(output));
}

/** The status, the agreement and the vote, in a line. */
export function standingSection(record: RunRecord): string {
  return factsOf(record)
    .filter(([name]) => ["Status", "Agreement", "Vote"].includes(name))
    .map(([name, fact]) => `**${name}:** ${inline(fact)}`)
    .join(" · ");
}

/** Each dissent in one line, then whole in its holder's words. */
export function dissentSection(record: RunRecord): string {
  const positions = (record.verdict?.dissent ?? []).map(({ seat, summary, position, output }) =>
    paragraphs(
      `### ${inline(`${seat}: ${named(record, summary)}`)}`,
      position !== summary && quote(linked(record, position)),
      output !== undefined && String(output) !== summary && json(output),
    ),
  );
  return section("## Dissent", ...positions);
}

/** The sources that the verdict cites, and how many others there are. */
export function sourcesSection(record: RunRecord): string {
  const cited = citedSources(record);
  const others = sourcesOf(record).length - cited.length;
  const rest = `debrief.md lists ${counted(others, "source")} that the verdict does not cite.`;
  return section("## Sources", sourceList(cited), others > 0 && rest);
}

export function sourceList(sources: readonly Numbered[]): string {
  const items = sources.map(({ number, id, title, url, tool, seats }) => {
    const words = inline(title).replaceAll("]", "\\]");
    const facts = [url && new URL(url).host, id, `from ${tool}, for ${seats.join(", ")}`].filter(Boolean);
    return `- \\[${number}\\] ${url ? `[${words}](${url})` : words} · ${inline(facts.join(" · "))}`;
  });
  return items.join("\n");
}

/** Why the verdict is contested, if it is. */
export function contestSection(record: RunRecord): string {
  const { contested } = caveatsOf(record);
  return contested.length ? `**Contested.** ${inline(contested.join(" "))}` : "";
}

export function caveatSection(record: RunRecord): string {
  return section("## Caveats", list(caveatsOf(record).others));
}

/** The status, agreement, author, time and cost, as a list. */
export function factsSection(record: RunRecord): string {
  return factsOf(record)
    .map(([name, fact]) => `- **${name}:** ${inline(fact)}`)
    .join("\n");
}

/** The same facts as plain text. */
export function factsOf(record: RunRecord): [name: string, fact: string][] {
  const { run, verdict, usage } = record;
  const { value = 0, basis } = verdict?.confidence ?? {};
  const tokens = `${counted(usage.inputTokens, "token")} in, ${usage.outputTokens.toLocaleString("en-US")} out`;
  const facts = {
    Status: statusOf(record),
    Agreement: verdict && agreement(record, verdict),
    Vote: vote(record),
    Confidence: basis === "calibrated" && `${Math.round(value * 100)}% (calibrated)`,
    "Written by": authorship(record),
    Cost: costOfRun(record),
    Work: `${counted(usage.calls, "call")} in ${duration(workingTime(record))}; ${tokens}`,
    "Looked up": lookupsInWords(record),
    Run: `${run.id}, ${run.protocol}, seed ${run.seed}, ${timestamp(run.at)}`,
  };
  return Object.entries(facts).filter((entry): entry is [string, string] => Boolean(entry[1]));
}
