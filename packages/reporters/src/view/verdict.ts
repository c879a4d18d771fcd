import { type CaveatCode, entriesOf, type Opinion, type RunRecord, type Synthesis, sealedSeat } from "@enbanc/core";
import {
  type Block,
  counted,
  fold,
  json,
  line,
  list,
  notice,
  type Piece,
  present,
  prose,
  roleOf,
  section,
  timestamp,
  widePanel,
} from "@enbanc/protocols/internal";
import { citedSources, lookupsInWords, type Numbered, sourcesOf } from "../evidence.ts";
import { agreement, costOfRun, duration, workingTime } from "../wording.ts";
import { type Namer, namerOf } from "./names.ts";
import { typedOutputOf } from "./preset-of.ts";

/** The answer and its typed output. */
export function answerOf(record: RunRecord, answer = record.verdict?.answer): Block[] {
  return present(prose(answer) || line("The council gave no answer."), json(typedOutputOf(record)));
}

const contesting: readonly string[] = [
  "no-majority",
  "unattributed",
  "rejected",
  "judge-objects",
  "fresh-eyes-objects",
  "tie",
  "low-confidence",
] satisfies CaveatCode[];

/** The caveats' messages: those that make the verdict contested, and the others. */
function caveatsOf({ verdict }: RunRecord): { contested: string[]; others: string[] } {
  const { status, caveats = [] } = verdict ?? {};
  // A ruling of judges may overrule the members and be complete, so `overruled` is the cause only when it is alone.
  const codes = caveats.some(({ code }) => contesting.includes(code)) ? contesting : ["overruled"];
  const messages = (contests: boolean): string[] =>
    caveats
      .filter(({ code }) => (status === "contested" && codes.includes(code)) === contests)
      .map(({ message }) => message);
  return { contested: messages(true), others: messages(false) };
}

/** Why the verdict is contested, if it is. */
export function contestOf(record: RunRecord): Block[] {
  return present(notice("warn", caveatsOf(record).contested.join(" "), "Contested."));
}

/** The same with the vote, as a sentence or two of plain text. Empty unless the verdict is contested. */
export function contestInWords(record: RunRecord): string {
  if (record.verdict?.status !== "contested") return "";
  const votes = vote(record);
  const sentences = [...caveatsOf(record).contested, ...(votes ? [`The vote: ${votes}.`] : [])];
  return namerOf(record, "plain").plain(sentences.join(" "));
}

const mostPositions = 5;

/** The members by position, the answer's first, each labelled as "Redis 2". */
function tally({ verdict }: RunRecord): { label: string; seats: string[] }[] {
  const { blocs = [], labels = [] } = verdict?.consensus ?? {};
  const areNames = labels.every((label) => /^\p{L}[\p{L} -]*$/u.test(label));
  const shown = blocs
    .slice(0, mostPositions)
    .map((seats, at) => ({ label: areNames ? labels[at] : `“${labels[at]}”`, seats }));
  const rest = blocs.length > mostPositions ? [{ label: "others", seats: blocs.slice(mostPositions).flat() }] : [];
  return [...shown, ...rest].map(({ label, seats }) => ({ label: `${label} ${seats.length}`, seats }));
}

/** "Redis 2, Postgres 1". Empty unless some member disagrees. */
function vote(record: RunRecord): string {
  const labels = tally(record).map(({ label }) => label);
  return labels.length > 1 ? labels.join(", ") : "";
}

/** The vote, with who holds each position. */
export function positionsOf(record: RunRecord): Block[] {
  const positions = tally(record);
  const heard = positions.flatMap(({ seats }) => seats).length;
  const shares = positions.map(({ label, seats }) => ({
    label,
    share: seats.length / heard,
    note: seats.length > widePanel ? `${seats.slice(0, widePanel).join(", ")}, …` : seats.join(", ") || "the answer",
  }));
  return shares.length ? [{ kind: "shares", shares }] : [];
}

/** Who wrote the answer: the chair, or the member whose text it kept. */
function authorship({ verdict, phases }: RunRecord): string {
  if (!verdict?.author || verdict.approval?.overridden) return "";
  const { author, answer } = verdict;
  const written = (phases.ruling ?? phases.synthesis) as Partial<Synthesis> | undefined;
  const opinions = [phases.opinions].flat() as (Opinion | undefined)[];
  const source =
    written?.kept && written.answer === answer ? written.adopts : opinions.find((each) => each?.text === answer)?.seat;
  if (!source) return author.model;
  const writer = source === sealedSeat ? "the caller" : source;
  if (source === author.seat) return `${writer}, with no chair`;
  return `${writer}, and kept word for word by the chair (${author.model})`;
}

/** Each dissent as one line, over its holder's words. One holder of each position comes before any is repeated. */
export function dissentOf(record: RunRecord): Block[] {
  const { dissent = [], consensus } = record.verdict ?? {};
  const firsts = dissent.filter(({ seat }) => !consensus?.blocs.some((seats) => seats.indexOf(seat) > 0));
  return [...new Set([...firsts, ...dissent])].map(({ seat, summary, position, output }) => ({
    kind: "section",
    title: `${seat}: ${summary}`,
    note: roleOf(record, seat),
    folded: true,
    blocks: present(
      position !== summary && { kind: "quote", text: position },
      String(output) !== summary && json(output),
    ),
  }));
}

/** The sources that the verdict cites, and the others. */
export function sourceLists(record: RunRecord): { cited: Block[]; uncited: Block[] } {
  const cited = citedSources(record);
  const others = sourcesOf(record).filter(({ id }) => !cited.some((source) => source.id === id));
  const title = `${counted(others.length, "source")} that the verdict does not cite`;
  return { cited: present(sourceList(cited)), uncited: present(fold(title, sourceList(others))) };
}

function sourceList(listed: readonly Numbered[]): Piece {
  const sources = listed.map(({ number, id, title, url, tool, seats }) => {
    const facts = [url && new URL(url).host, id, `from ${tool}, for ${seats.join(", ")}`];
    return { number, title, url, note: facts.filter(Boolean).join(" · ") };
  });
  return sources.length > 0 && { kind: "sources", sources };
}

export function caveatSection(record: RunRecord): Block[] {
  return present(section("Caveats", list(caveatsOf(record).others)));
}

/** What is known of a run, in plain words. A fact that does not apply is empty. */
export type Facts = Record<
  "Status" | "Agreement" | "Vote" | "Confidence" | "Written by" | "Cost" | "Work" | "Tokens" | "Looked up" | "Run",
  string
>;

export function factsOf(record: RunRecord, status: string, { plain }: Namer): Facts {
  const { run, verdict, usage } = record;
  const { value = 0, basis } = verdict?.confidence ?? {};
  // Until a call ends, a time and a cost of zero would be untrue.
  const isIdle = !verdict && !record.failure && entriesOf(record.entries, "attempt").length === 0;
  return {
    Status: status,
    Agreement: verdict?.consensus ? agreement(record, verdict) : "",
    Vote: plain(vote(record)),
    Confidence: basis === "calibrated" ? `${Math.round(value * 100)}% (calibrated)` : "",
    Cost: isIdle ? "" : costOfRun(record),
    Work: isIdle ? "" : `${counted(usage.calls, "call")} in ${duration(workingTime(record))}`,
    "Written by": plain(authorship(record)),
    Tokens: isIdle
      ? ""
      : `${usage.inputTokens.toLocaleString("en-US")} in, ${usage.outputTokens.toLocaleString("en-US")} out`,
    "Looked up": lookupsInWords(record),
    Run: `${run.id}, ${run.protocol}, seed ${run.seed}, ${timestamp(run.at)}`,
  };
}

export function fieldsOf(facts: Partial<Facts>): Piece {
  const fields = Object.entries(facts).filter(([, fact]) => fact);
  return fields.length > 0 && { kind: "fields", fields };
}
