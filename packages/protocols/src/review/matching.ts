import {
  type AgreementVote,
  byLabel,
  type Case,
  definePhase,
  formBlocs,
  type Instructions,
  type Phase,
  type PhaseContext,
  type PlannedStep,
  resolveInstructions,
} from "@enbanc/core";
import { instructionTokens, perLabels, tokensIn } from "@enbanc/core/internal";
import { z } from "zod";
import { byPlace, bySeverity, type MergedFinding, type Report } from "./finding.ts";
import { type Inspection, inspection } from "./inspection.ts";
import { excerptOf, exhibitsOf, roomOf, tokensOf } from "./parts.ts";
import { secondReaders } from "./second-readers.ts";
import { sourcesOf } from "./sources.ts";

const formFor = perLabels((labels: string[]) =>
  z.object({
    causes: byLabel(labels, z.string()).describe("The fault that each one names"),
    sides: byLabel(labels, z.literal(labels.map((_, index) => index + 1))).describe(
      "The same number for the same fault, another number for another",
    ),
  }),
);

const standard =
  "These findings point at nearly the same place. Say which name the same fault, so that one fix would settle them. Different faults on one line stay apart.";

/** Reviewers cite one fault at lines up to this far apart. */
const nearLines = 3;
const mostCompared = 16;
/** The most code that is shown around the place. */
const excerptTokens = 4000;
const tokens = 200;

type Context = PhaseContext<{ inspection: Inspection[] }>;

/** Merges the reports of one fault. Code finds those that are near each other, and a reader says which are the same. */
export function matching({
  instructions,
}: {
  instructions?: Instructions;
} = {}): Phase<"matching", MergedFinding[], { inspection: Inspection[] }> {
  const estimate = (setup: Case): PlannedStep[] => {
    const { members } = setup;
    const reads = instructionTokens + Math.min(excerptTokens, tokensOf(sourcesOf(setup.task))) + 100 * members.length;
    return members.length > 1
      ? [{ seats: secondReaders(setup, []).seats.slice(0, 1), reads, writes: tokens, attachedText: false }]
      : [];
  };
  return definePhase("matching", { needs: [inspection], estimate }, async (ctx) => {
    const heard = ctx.phases.inspection;
    const huddles = neighbours(heard.flatMap(({ reports }) => reports));
    const groups = await Promise.all(
      huddles.map((near, index) =>
        sameFaults(ctx, near, `place-${index + 1}`, resolveInstructions(standard, instructions)),
      ),
    );
    return groups
      .flat()
      .map((group): MergedFinding => {
        const reports = group.toSorted(bySeverity);
        const { seat: _, model: __, ...issue } = reports[0] as Report;
        return {
          ...issue,
          agreement: reports.length === 1 ? "unique" : reports.length === heard.length ? "all" : "some",
          reports,
        };
      })
      .sort((a, b) => bySeverity(a, b) || byPlace(a, b));
  });
}

function neighbours(reports: Report[]): Report[][] {
  const huddles: Report[][] = [];
  for (const report of reports.toSorted(byPlace)) {
    const huddle = huddles.at(-1) ?? [];
    const last = huddle.at(-1);
    const reach = huddle.length < mostCompared ? nearLines : 0;
    if (last?.file === report.file && report.line - last.line <= reach) huddle.push(report);
    else huddles.push([report]);
  }
  return huddles;
}

/** With no reader to be had, only identical reports merge. The rest stay lone, which is the safe side. */
async function sameFaults(ctx: Context, near: Report[], step: string, instructions: string): Promise<Report[][]> {
  const claimOf = ({ line, problem }: Report): string => `Line ${line}: ${problem}`;
  const seats = new Set(near.map(({ seat }) => seat));
  if (seats.size === 1) return near.map((report) => [report]);
  const claims = ctx.shuffle(step, [...new Set(near.map(claimOf))]);
  const labelOf = (report: Report): string => `F${claims.indexOf(claimOf(report)) + 1}`;
  const labels = claims.map((_, index) => `F${index + 1}`);

  let sides: Record<string, number> | undefined;
  const failed = ({ id }: { id: string }): boolean => !ctx.phases.inspection.some(({ seat }) => seat === id);
  for (const reader of claims.length > 1 ? secondReaders(ctx, [], failed).seats : []) {
    const { file, line } = near[Math.floor(near.length / 2)] as Report;
    const findings = claims.map((claim, index) => {
      const { seat, line, problem } = near.find((report) => claimOf(report) === claim) as Report;
      const label = labels[index];
      return {
        title: `Finding ${label}, at line ${line}`,
        label,
        kind: "finding",
        text: ctx.blind(seat, problem).text,
      };
    });
    const overhead = instructionTokens + tokensIn([instructions, ctx.task.question, ...claims].join());
    const excerpt = excerptOf(sourcesOf(ctx.task), file, line, roomOf(reader, overhead, excerptTokens));
    const exhibits = [...exhibitsOf([excerpt]), ...findings];
    const outcome = await ctx.ask(reader, {
      step,
      purpose: "matching",
      exhibits,
      instructions,
      schema: formFor(labels),
      tokens,
      attachedText: false,
    });
    sides = outcome.ok ? outcome.value.sides : undefined;
    if (sides) break;
  }

  const sideOf = (report: Report): unknown => sides?.[labelOf(report)] ?? labelOf(report);
  const votes = near.flatMap((a, first) =>
    near.slice(first + 1).flatMap((b, offset): AgreementVote[] => {
      // A reviewer that made two findings has said that they differ, and no reader outvotes it.
      const weight = a.seat === b.seat ? 2 * near.length ** 2 : a.line === b.line ? 2 : 1;
      return Array(weight).fill({
        a: `${first}`,
        b: `${first + 1 + offset}`,
        same: a.seat !== b.seat && sideOf(a) === sideOf(b),
      });
    }),
  );
  return formBlocs(Object.keys(near), votes).map((bloc) => bloc.map((index) => near[Number(index)] as Report));
}
