import {
  type Case,
  definePhase,
  type Failure,
  type Instructions,
  type Phase,
  type PhaseContext,
  type PlannedStep,
  resolveInstructions,
  type Seat,
  SetupError,
} from "@enbanc/core";
import { perLabels, tokensIn } from "@enbanc/core/internal";
import { z } from "zod";
import { categories, type Report, severities } from "./finding.ts";
import { lookAround } from "./look-around.ts";
import { exhibitsOf, leastPartTokens, type Part, partsOf, roomOf, tokensOf, usualPartTokens } from "./parts.ts";
import { placeOf } from "./place.ts";
import { sourcesOf, unreadIn } from "./sources.ts";

/** What one reviewer made of the material. */
export interface Inspection {
  seat: string;
  /** Whether it read every line. Only then does it count toward the gate's quorum. */
  complete: boolean;
  /** Its summary of each part that it read. */
  summaries: string[];
  reports: Report[];
  /** Reports whose line and quoted code are both absent from the material. */
  misplaced: Report[];
}

export interface InspectionOptions {
  instructions?: Instructions;
  /** The most tokens of code in one call. A smaller context window lowers it. Default: 50,000. */
  partTokens?: number;
}

/** Bounds given as `meta` guide a grammar, but a reply that oversteps them is still read, and its places checked. */
const formFor = perLabels((files: number) =>
  z.object({
    summary: z.string().describe("What it does in a simple case and at its limits"),
    findings: z.array(
      z.object({
        ...(files > 1 && { file: z.int().meta({ minimum: 1, maximum: files, description: "The file's number" }) }),
        line: z.int().describe("The faulty line's number"),
        code: z.string().describe("That line, copied"),
        problem: z.string().trim().min(1).describe("A case in which it goes wrong, and what happens then"),
        fix: z.string().trim().describe("What to change"),
        category: z.enum(categories),
        severity: z
          .enum(severities)
          .describe("critical: a crash, a loss or a breach. important: must be fixed first. minor: can wait"),
      }),
    ),
  }),
);

const standard = [
  "Review the material above line by line. Report each real fault once, worst first, at one of the numbered lines. With no fault, leave the list empty.",
  "Leave out praise, matters of taste and guesses about code that you cannot see.",
].join("\n");

const tokens = 800;
/** The system prompt and the reply's shape. */
const formTokens = 300;
/** How often a part is halved when a model turns out to have less room than it claimed. */
const mostHalvings = 3;

/** Every reviewer reads every line on its own, in as many parts as its model needs. Each finding is emitted as it lands. */
export function inspection({
  instructions,
  partTokens = usualPartTokens,
}: InspectionOptions = {}): Phase<"inspection", Inspection[]> {
  if (!(partTokens >= leastPartTokens))
    throw new SetupError(`partTokens must be at least ${leastPartTokens}, not ${partTokens}.`);
  const wording = resolveInstructions(standard, instructions);
  const roomFor = ({ task }: Case, seat: Seat): number =>
    roomOf(seat, formTokens + tokensIn([wording, task.question, seat.role, seat.brief].join()), partTokens);
  const partsFor = (setup: Case, seat: Seat): Part[] => partsOf(sourcesOf(setup.task), roomFor(setup, seat));

  const check = (setup: Case): void => {
    if (!sourcesOf(setup.task).length && !unreadIn(setup.task).length)
      throw new SetupError("There is nothing to review. Pass a diff, text files or a design.");
    if (setup.task.sealed !== undefined) throw new SetupError("A review takes no sealed answer. Leave it out.");
    const cramped = setup.members.find((seat) => roomFor(setup, seat) < leastPartTokens);
    if (cramped)
      throw new SetupError(
        `${cramped.id} has no room for code beside the instructions. Seat a model with a larger context window.`,
      );
  };
  const estimate = (setup: Case): PlannedStep[] => {
    const counts = setup.members.map((seat) => partsFor(setup, seat).length);
    return [...new Set(counts)].filter(Boolean).map((count) => ({
      seats: setup.members.flatMap((seat, index) => (counts[index] === count ? Array<Seat>(count).fill(seat) : [])),
      reads: formTokens + tokensIn(wording) + tokensOf(sourcesOf(setup.task)) / count,
      writes: tokens,
      tools: true,
      attachedText: false,
    }));
  };

  return definePhase("inspection", { check, estimate }, async (ctx) => {
    const readings = await Promise.all(
      ctx.members.map(async (seat) => {
        const parts = partsFor(ctx, seat);
        const message = `${seat.id} read the material in ${parts.length} parts, and could miss a fault that spans two.`;
        if (parts.length > 1) ctx.caveat({ code: "split", seat: seat.id, message });
        return readParts({ ctx, seat, wording }, parts, "part", 0);
      }),
    );
    const failures = readings.flatMap((own) => own.filter((reading) => "cause" in reading).slice(0, 1));
    if (failures.length && readings.flat().every((reading) => "cause" in reading)) {
      ctx.fail("no-quorum", "The review is inconclusive: no reviewer answered.", failures);
    }
    return ctx.members.flatMap(({ id }, index) => {
      const read = (readings[index] ?? []).filter((reading) => "summary" in reading);
      if (!read.length) return [];
      return {
        seat: id,
        complete: read.length === readings[index]?.length,
        summaries: read.map(({ summary }) => summary),
        reports: read.flatMap(({ reports }) => reports),
        misplaced: read.flatMap(({ misplaced }) => misplaced),
      };
    });
  });
}

type Reading = { summary: string } & Pick<Inspection, "reports" | "misplaced">;

interface Reviewer {
  ctx: PhaseContext;
  seat: Seat;
  wording: string;
}

async function readParts(
  reviewer: Reviewer,
  parts: Part[],
  name: string,
  halvings: number,
): Promise<(Reading | Failure)[]> {
  const readings = parts.map(async (part, index) => {
    const step = `${name}-${index + 1}`;
    const reading = await read(reviewer, part, step, parts.length > 1);
    const isTooMuch = "cause" in reading && reading.cause.kind === "too-long" && halvings < mostHalvings;
    const halves = isTooMuch ? partsOf(part, Math.max(leastPartTokens, tokensOf(part) * 0.55)) : [];
    return halves.length > 1 ? readParts(reviewer, halves, step, halvings + 1) : [reading];
  });
  return (await Promise.all(readings)).flat();
}

async function read(
  { ctx, seat, wording }: Reviewer,
  part: Part,
  step: string,
  isPartial: boolean,
): Promise<Reading | Failure> {
  const notes = [
    part.some(({ form }) => form === "diff") &&
      "This is a change: + marks an added line and - a removed one. Judge the code as it is after the change.",
    isPartial && "You see one part of the material. The rest is reviewed separately.",
    part.some(({ lines }) => lines.some(({ text }) => text.includes("[masked]"))) &&
      "[masked] hides what looked like a credential.",
    lookAround(ctx, seat),
  ];
  const outcome = await ctx.ask(seat, {
    step,
    purpose: isPartial ? "partial-inspection" : "inspection",
    tools: true,
    exhibits: exhibitsOf(part),
    instructions: [wording, ...notes].filter(Boolean).join("\n"),
    schema: formFor(part.length),
    tokens,
    trim: false,
    attachedText: false,
  });
  if (!outcome.ok) return outcome;

  const reading: Reading = { summary: outcome.value.summary, reports: [], misplaced: [] };
  const seen = new Set<string>();
  for (const { file: given, line, code, ...said } of outcome.value.findings) {
    const file = (given ?? 1) as number;
    const place = placeOf(part, { file, line, code });
    const cited = place ?? { file: part[file - 1]?.path ?? `file ${file}`, line };
    const report = { ...cited, ...said, seat: seat.id, model: outcome.model };
    const key = JSON.stringify([cited, said.problem, said.severity]);
    if (seen.has(key)) continue;
    seen.add(key);
    (place ? reading.reports : reading.misplaced).push(report);
    if (place) ctx.emit("finding", report);
  }
  return reading;
}
